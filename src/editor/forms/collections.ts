import type { CollectionDivider, CollectionFile, EntryCollection, Field } from '@sveltia/cms';
import { basename } from 'pathe';
import { SITE_FILE } from '../../check/files';
import { PAYROLL_FOLDER } from '../../check/payroll';
import { localDay, shortDate } from '../../lib/dates';
import { PAGE_KINDS } from '../../model/starters';
import { DATA_SHAPES, formValues, SOURCE, WHOLE_TEXT, type FormValues } from '../format';
import { draftShape, TIMELY } from '../format/page/shapes';
import { FOLD } from '../format/shape';
import { newBlocks } from './examples';
import { fieldsOf, startingWith } from './fields';
import { dataLabel } from './wording';

export interface Templates {
  /** The text of each kind's starter, and of each block's example, by name. */
  starters: Record<string, string>;
  examples: Record<string, string>;
}

/** Hidden fields that say which list a page is in, and under which heading. */
export const KIND = '_kind';
export const GROUP = '_group';

/** The kind whose list holds every page that no other does. */
export const ANY_PAGE = 'page';
export const MARKDOWN_PAGES = 'markdown';
export const CALENDARS = 'calendars';

export const folderOf = (kind: string): string =>
  `content/${PAGE_KINDS.get(kind)?.folder ?? ''}`.replace(/\/$/, '');
/** Sveltia refuses a collection that names both its own format and an extension. */
export const extensionOf = (collection: string): string =>
  ({ [MARKDOWN_PAGES]: 'md', [CALENDARS]: 'csv' })[collection] ?? 'mdx';
export const groupIn = (values: FormValues): string =>
  String((values[FOLD] as FormValues | undefined)?.group ?? '');
export const dataName = (path: string): string => basename(path, '.yaml');

const hidden = (name: string, start: unknown = ''): Field => ({ name, widget: 'hidden', default: start });

const WHOLE_FILE: Field = {
  name: WHOLE_TEXT,
  label: 'The whole file',
  widget: 'whole-file',
  required: false,
  comment:
    'This file was edited by hand in a way that the form cannot show. Mend what is listed here and save: next time it opens as a form.',
};

const SLUG = {
  template: '{{title}}',
  hint: 'The last part of the page’s address. When you change it, the old address keeps working.',
  pattern: ['^[a-z0-9]+(-[a-z0-9]+)*$', 'Use lowercase letters, digits and hyphens.'] as [string, string],
};

function pageCollection(kind: string, starter: string, fields: Field[]): EntryCollection {
  const { label = '', plural = '' } = PAGE_KINDS.get(kind) ?? {};
  const start = formValues(`${folderOf(kind)}/new.mdx`, starter);
  // An article or a role opens on its dates. Other pages have them last.
  const opening = ['title', ...(TIMELY.some((name) => start[name]) ? TIMELY : [])];
  const rank = ({ name }: Field): number => (opening.includes(name) ? 0 : 1);
  return {
    name: kind,
    label: plural,
    label_singular: label,
    icon: 'description',
    folder: folderOf(kind),
    format: kind,
    slug: SLUG,
    thumbnail: false,
    aliases_field: false,
    filter: { field: KIND, value: kind },
    sortable_fields: { fields: ['title'], default: { field: 'title' } },
    view_groups: { groups: [{ name: 'group', label: 'Group', field: GROUP }], default: 'group' },
    ...(kind === ANY_PAGE && { nested: { depth: 8, subfolders: false } }),
    fields: [
      WHOLE_FILE,
      ...startingWith(fields, {
        ...start,
        title: '',
        date: start.date && shortDate(localDay(new Date())),
      }).sort((a, b) => rank(a) - rank(b)),
      hidden(SOURCE, start[SOURCE]),
      hidden(KIND, kind),
      hidden(GROUP, groupIn(start)),
    ],
  };
}

const calendars: EntryCollection = {
  name: CALENDARS,
  label: 'Payroll calendars',
  label_singular: 'Payroll calendar',
  icon: 'calendar_month',
  folder: PAYROLL_FOLDER,
  format: CALENDARS,
  identifier_field: 'title',
  slug: { template: '{{title}}', editable: false },
  duplicate: false,
  sortable_fields: { fields: ['title'], default: { field: 'title' } },
  fields: [
    {
      name: 'title',
      label: 'Year',
      hint: 'Such as 2028. A new calendar takes the place of a sample for its year.',
      pattern: ['^2\\d{3}', 'Write the year in four digits.'],
    },
    {
      name: WHOLE_TEXT,
      label: 'Pay periods',
      widget: 'sheet',
      comment:
        'One row for each pay period, under the headings Period, Pay Begin, Pay End, Time Due and Check Date.',
    },
    hidden(SOURCE, formValues(`${PAYROLL_FOLDER}/new.csv`, '')[SOURCE]),
  ],
};

export function entryCollections({ starters, examples }: Templates): (EntryCollection | CollectionDivider)[] {
  const fields = fieldsOf(draftShape, { examples: newBlocks(examples), made: new Map(), isStanding: true });
  const kinds = [ANY_PAGE, ...[...PAGE_KINDS.keys()].filter((kind) => kind !== ANY_PAGE)];
  const pages = kinds.map((kind) => pageCollection(kind, starters[kind] ?? '', fields));
  // A list holds files of one extension only.
  const markdownPages = {
    ...(pages[0] as EntryCollection),
    name: MARKDOWN_PAGES,
    label: 'Markdown pages',
    format: MARKDOWN_PAGES,
    create: false,
  };
  return [...pages, markdownPages, { divider: true }, calendars];
}

/** A file of several parts opens on their names, so that a writer finds the one part without scrolling. */
function folded(field: Field): Field {
  const isFoldable = ['field', 'fields', 'types'].some((key) => key in field);
  if (field.widget === 'list' && isFoldable) return { ...field, minimize_collapsed: field.name !== 'items' };
  return field.widget === 'object' ? { ...field, collapsed: 'auto' } : field;
}

export const dataCollection = (): CollectionFile[] =>
  [...DATA_SHAPES].map(([file, shape]) => ({
    name: dataName(file),
    label: dataLabel(dataName(file)),
    icon: file === SITE_FILE ? 'settings' : 'list_alt',
    file,
    format: `data-${dataName(file)}`,
    fields: [WHOLE_FILE, ...fieldsOf(shape, { isStanding: true }).map(folded), hidden(SOURCE)],
  }));
