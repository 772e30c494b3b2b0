import type { Field, VariableFieldProps, VariableFieldType } from '@sveltia/cms';
import { isRecord } from '../../check/schema/walk';
import { FOLD, type Group, type List, type Shape, type Variants } from '../format/shape';
import { isAlwaysShown, type FormValues } from '../format/values';
import { textControl } from './controlOfKind';
import { summaryOf } from './summary';
import { hintOf, inWords, labelOf, singular } from './wording';

export interface Context {
  /** What a new item of a list of variants holds, by its option. */
  examples?: Record<string, FormValues>;
  /** Options that have their fields already. Sveltia copies every distinct field at each keystroke. */
  made?: Map<Group, VariableFieldType>;
  /** The field is in every form, even that of a file opened as text, so only the check may insist on it. */
  isStanding?: boolean;
}

/** The same fields, set to hold these values in something new. What lies deeper in them is shared. */
export const startingWith = (fields: Field[], values: unknown): Field[] =>
  fields.map((field) => {
    const start = isRecord(values) ? values[field.name] : undefined;
    const inner = field.widget === 'object' && field.required !== false && 'fields' in field && field.fields;
    if (inner) return { ...field, fields: startingWith(inner, start) };
    const hasStart = Array.isArray(start) ? start.length > 0 : Boolean(start);
    return hasStart ? { ...field, default: start } : field;
  }) as Field[];

export function fieldsOf({ fields, folded }: Group, context: Context = {}): Field[] {
  const fieldsNamed = (names: string[]): Field[] =>
    names.map((name) => fieldOf(name, fields[name] as Shape, context));
  const shown = fieldsNamed(Object.keys(fields).filter((name) => !folded.includes(name)));
  if (folded.length === 0) return shown;
  const summary = folded.map((name) => labelOf(name, fields[name])).join(', ');
  return [
    ...shown,
    {
      name: FOLD,
      label: 'More settings',
      widget: 'object',
      collapsed: true,
      summary,
      fields: fieldsNamed(folded),
    },
  ];
}

/** What a block is for stands above its first field. */
const introduced = (fields: Field[], comment: string): Field[] =>
  fields.map((field, index) => (index === 0 && comment ? { ...field, comment } : field));

function typeOf(name: string, option: Group, { examples, made }: Context): VariableFieldType {
  const type = made?.get(option) ?? {
    name,
    label: option.label ?? inWords(name),
    widget: 'object',
    summary: summaryOf(option),
    fields: introduced(startingWith(fieldsOf(option, { examples, made }), examples?.[name]), hintOf(option)),
  };
  made?.set(option, type);
  return type;
}

const typesOf = ({ key, options }: Variants, context: Context): VariableFieldProps => ({
  typeKey: key,
  types: Object.entries(options).map(([name, option]) => typeOf(name, option, context)),
});

function listControl({ item, most }: List, label: string, context: Context): object {
  const list = { widget: 'list', label_singular: singular(label), ...(most && { max: most }) };
  if (item.type === 'variants') return { ...list, collapsed: true, ...typesOf(item, context) };
  if (item.type === 'group')
    return { ...list, collapsed: true, summary: summaryOf(item), fields: fieldsOf(item) };
  const field = fieldOf('item', { ...item, label: list.label_singular, description: '' }, {});
  return field.widget === 'string' ? list : { ...list, field };
}

function controlOf(name: string, shape: Shape, context: Context): object {
  switch (shape.type) {
    case 'text':
      return textControl(name, shape);
    case 'flag':
      return { widget: 'boolean', required: false };
    case 'pairs':
      return { widget: 'keyvalue', key_label: 'Name', value_label: 'Address' };
    case 'list':
      return listControl(shape, labelOf(name, shape), context);
    case 'variants':
      return { widget: 'object', ...typesOf(shape, {}) };
    case 'group': {
      const required = isAlwaysShown(shape);
      return {
        widget: 'object',
        required,
        summary: summaryOf(shape),
        fields: fieldsOf(shape, required ? context : {}),
      };
    }
  }
}

function fieldOf(name: string, shape: Shape, context: Context): Field {
  if (shape.isHidden) return { name, widget: 'hidden', default: '' };
  const hint = hintOf(shape);
  return {
    name,
    label: labelOf(name, shape),
    ...(hint && { hint }),
    required: !shape.isOptional && !context.isStanding,
    ...(shape.fallback && { default: shape.fallback }),
    ...controlOf(name, shape, context),
  } as Field;
}
