import type { z } from 'zod';
import { fillFacts } from '../../lib/facts';
import { plainSpaces, type FieldKind } from '../../model/fields';
import type { Span } from '../../model/richText';
import { canFill, unknownFacts, type Facts } from '../facts';
import { warning, type Fault } from '../problem';
import type { Spot } from '../source';
import type { Yaml } from '../yaml';
import { hashFault } from '../yaml/misreads';
import { explainIssues, UNWORDED, type Terms } from './issues';
import { readMarks } from './marks';
import { ofKind } from './select';
import { isRecord, metaOf, walk, type Path } from './walk';

export { ofKind, ofList } from './select';

/** One piece of text that a writer gave, with its $names filled in. */
export interface Field {
  kind: FieldKind;
  value: string;
  /** Empty for a link or image in prose. */
  path: Path;
  spot: Spot;
  /** What the model says of it. */
  description?: string;
  /** For a `rich` field that holds marks. */
  spans?: Span[];
}

export interface Values<Value> {
  /** Missing when the schema refused it. */
  value?: Value;
  /** As typed, with its $names filled in. */
  typed: unknown;
  /** Every sound field, even when others are not, so that one run finds all problems. */
  fields: Field[];
  spotOf: Yaml['spotOf'];
}

function mapText(value: unknown, change: (text: string, path: Path) => string, path: Path = []): unknown {
  if (typeof value === 'string') return change(value, path);
  if (Array.isArray(value)) return value.map((item, index) => mapText(item, change, [...path, index]));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapText(item, change, [...path, key])]),
  );
}

export const fieldTerms = (whole: string): Terms => ({
  whole,
  field: 'field',
  example: (name) => `${name}: …`,
});

function readName(typed: string, spot: Spot): string {
  if (/[^\S \n]/.test(typed)) {
    spot.report(
      warning(
        'This name holds a no-break space or a tab, which is read as a plain space.',
        'Type the name again with the space bar.',
      ),
    );
  }
  return plainSpaces(typed);
}

/** Fills in the $names of what was typed, and holds it against a schema. */
export function readValues<Schema extends z.ZodType>(
  schema: Schema,
  { value: unfilled, spotOf, isMisread }: Yaml,
  facts: Facts,
  terms: Terms,
): Values<z.output<Schema>> {
  const unsound = new Set<string>();
  const report = (path: Path, fault: Fault, part?: 'name' | 'value'): void => {
    const spot = spotOf(path, part);
    unsound.add(path.join('\n'));
    if (!isMisread(spot.line)) spot.report(fault);
  };

  const asTyped = new Map<string, string>();
  const typed = mapText(unfilled, (text, path) => {
    asTyped.set(path.join('\n'), text);
    for (const { fault } of unknownFacts(text, facts)) report(path, fault);
    if (!canFill(text, facts)) unsound.add(path.join('\n'));
    return fillFacts(text, facts ?? {});
  });
  const parts = [...walk(schema, typed)];
  const result = schema.safeParse(typed, { error: () => UNWORDED });
  for (const { path, fault, part } of explainIssues(result.error?.issues ?? [], parts, terms)) {
    if (!unsound.has(path.join('\n'))) report(path, fault, part);
  }

  const fields = parts.flatMap(({ kind, value, path, schema: own }): Field[] => {
    if (!kind || typeof value !== 'string' || unsound.has(path.join('\n'))) return [];
    const spot = spotOf(path);
    if (isMisread(spot.line)) return [];
    const { matched, description } = metaOf(own);
    return [{ kind, value: matched ? readName(value.trim(), spot) : value.trim(), path, spot, description }];
  });
  for (const { spot } of ofKind(fields, 'text', 'rich')) spot.report(hashFault(spot));
  const marked = fields.flatMap((field) => readMarks(field, asTyped.get(field.path.join('\n')) ?? '', facts));
  return { value: result.data, typed, fields: marked, spotOf };
}
