import { splitAddress } from '../lib/addresses';
import { canonicalLink } from '../lib/canonicalLink';
import { followMove } from '../lib/redirects';
import { ofKind, type Field, type Values } from './schema';

/** Each old address, and the page that took it over. */
type Moved = Record<string, string>;
type Holder = Record<PropertyKey, unknown> | undefined;

/** A file's settings, with today's address wherever one names an old address. */
export function withMoves<Value>(values: Values<Value> | undefined, moved: Moved): Value | undefined {
  const stale = ofKind(values?.fields ?? [], 'link', 'page').filter(
    ({ value }) => followMove(value, moved) !== value,
  );
  if (stale.length === 0) return values?.value;

  const copy = structuredClone(values?.value);
  for (const { path, value } of stale) {
    const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key] as Holder, copy as Holder);
    const key = path.at(-1) ?? '';
    if (holder?.[key] === value) holder[key] = followMove(value, moved);
  }
  return copy;
}

/** The moves that these links need. Prose follows them as it is drawn: it is not recompiled when a page moves. */
export function movesAmong(links: Field[], moved: Moved): Moved {
  const paths = links
    .filter(({ value }) => value.startsWith('/'))
    .map(({ value }) => splitAddress(canonicalLink(value)).path);
  return Object.fromEntries(paths.flatMap((path) => (moved[path] ? [[path, moved[path]]] : [])));
}
