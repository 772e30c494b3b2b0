import { z } from 'zod';
import type { FieldKind } from '../../model/fields';

export type Path = readonly PropertyKey[];

/** A value as typed, and the part of the schema that describes it. */
export interface Part {
  path: Path;
  schema: z.core.$ZodType;
  kind?: FieldKind;
  value: unknown;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The schema one layer in, for those that only wrap another. */
function innerOf(schema: z.core.$ZodType): z.core.$ZodType | undefined {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'pipe') return def.in;
  return 'innerType' in def ? def.innerType : undefined;
}

export function unwrap(schema: z.core.$ZodType): z.core.$ZodType {
  const inner = innerOf(schema);
  return inner ? unwrap(inner) : schema;
}

interface Meta {
  kind?: FieldKind;
  description?: string;
  matched?: boolean;
}

const metas = new WeakMap<z.core.$ZodType, Meta>();

export function metaOf(schema: z.core.$ZodType): Meta {
  const inner = innerOf(schema);
  const meta = metas.get(schema) ?? { ...(inner && metaOf(inner)), ...z.globalRegistry.get(schema) };
  metas.set(schema, meta);
  return meta;
}

function optionFor(union: z.ZodUnion, value: unknown): z.core.$ZodType | undefined {
  if (union instanceof z.ZodDiscriminatedUnion) {
    const key = union.def.discriminator;
    const chosen = isRecord(value) ? value[key] : undefined;
    return union.options.find((option) => z.safeParse((option as z.ZodObject).shape[key], chosen).success);
  }
  return union.options.find((option) => z.safeParse(option, value).success);
}

/** Walks a schema and a value together. The value need not be valid: what does not fit is passed over. */
export function* walk(outer: z.core.$ZodType, value: unknown, path: Path = []): Generator<Part> {
  const schema = unwrap(outer);
  const option = schema instanceof z.ZodUnion ? optionFor(schema, value) : undefined;
  if (option) return yield* walk(option, value, path);

  yield { path, schema, kind: metaOf(outer).kind, value };

  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* walk(schema.element, item, [...path, index]);
  } else if (schema instanceof z.ZodRecord && isRecord(value)) {
    for (const [key, item] of Object.entries(value)) yield* walk(schema.valueType, item, [...path, key]);
  } else if (schema instanceof z.ZodObject && isRecord(value)) {
    for (const [key, field] of Object.entries(schema.shape)) {
      if (Object.hasOwn(value, key)) yield* walk(field, value[key], [...path, key]);
    }
  }
}
