import { splitAddress } from '../lib/addresses';
import { canonicalLink } from '../lib/canonicalLink';
import { followMove } from '../lib/redirects';
import type { Day } from '../model/calendar';
import type { Page, Timing } from '../model/content';
import type { Frontmatter } from '../model/page';
import type { Inspection } from './inspect';
import { ofKind } from './schema';

export function timingOf({ date, until }: Frontmatter, today: Day): Timing | undefined {
  if (date && date > today) return 'early';
  return until && until < today ? 'ended' : undefined;
}

/** Of the pages held back, the addresses that the published site links to. The others stay unmentioned. */
export function awaitedAmong(heldBack: Page[], { site, data, soundPages, moved }: Inspection): string[] {
  if (heldBack.length === 0) return [];
  const held = new Set(heldBack.map(({ address }) => address));
  const fields = [
    ...[site, ...Object.values(data)].flatMap(({ values }) => values?.fields ?? []),
    ...soundPages.flatMap((page) => (held.has(page.address) ? [] : page.fields)),
  ];
  const paths = ofKind(fields, 'link', 'page')
    .filter(({ value }) => value.startsWith('/'))
    .map(({ value }) => splitAddress(canonicalLink(followMove(value, moved))).path);
  return [...new Set(paths)].filter((path) => held.has(path));
}
