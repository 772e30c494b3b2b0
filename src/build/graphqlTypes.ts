import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

const SCALARS: Record<string, string | undefined> = { boolean: 'Boolean', number: 'Float', integer: 'Int' };

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const variantsOf = (schema: Schema): Schema[] =>
  (schema.oneOf ?? schema.anyOf)?.flatMap(variantsOf) ?? [schema];

/** A union becomes one type that holds every variant's fields, so that queries need no fragments. */
function typeOf(name: string, schemas: Schema[], definitions: string[]): string {
  const variants = schemas.flatMap(variantsOf);
  const type = String(variants[0]?.type);

  if (type === 'array') {
    const items = variants.map((variant) => variant.items as Schema);
    return `[${typeOf(name, items, definitions)}!]`;
  }
  if (type !== 'object') return SCALARS[type] ?? 'String';

  const keys = new Set(variants.flatMap((variant) => Object.keys(variant.properties ?? {})));
  const fields = [...keys].map((key) => {
    const forms = variants.map((variant) => variant.properties?.[key] as Schema).filter(Boolean);
    const required = variants.every((variant) => variant.required?.includes(key));
    const description = JSON.stringify(forms[0]?.description ?? '');
    return `  ${description}\n  ${key}: ${typeOf(name + capitalized(key), forms, definitions)}${required ? '!' : ''}`;
  });
  definitions.push(`type ${name} @dontInfer {\n${fields.join('\n')}\n}`);
  return name;
}

/** The GraphQL type definitions for what a Zod schema produces. */
export function graphqlTypes(name: string, schema: z.ZodType): string {
  const definitions: string[] = [];
  typeOf(name, [z.toJSONSchema(schema, { io: 'output' })], definitions);
  return definitions.join('\n\n');
}
