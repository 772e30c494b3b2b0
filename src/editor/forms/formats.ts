import type CMS from '@sveltia/cms';
import { basename } from 'pathe';
import { PAYROLL_FOLDER } from '../../check/payroll';
import { fillFacts } from '../../lib/facts';
import { PAGE_KINDS } from '../../model/starters';
import { DATA_SHAPES, fileText, formValues, type FormValues } from '../format';
import { originalOf } from '../github/snapshot';
import { repository } from '../repository';
import { ANY_PAGE, CALENDARS, dataName, folderOf, GROUP, groupIn, KIND, MARKDOWN_PAGES } from './collections';
import { siteOffer, titleIn } from './site';

const UNGROUPED = 'In no group';

/** Which list a page is in. Kinds that share a folder are told apart by their starters' groups. */
function listing(folder: string, values: FormValues, starterGroups: Map<string, string>): FormValues {
  const kinds = [...PAGE_KINDS.keys()].filter((kind) => folderOf(kind) === folder);
  const named = groupIn(values);
  const kind =
    kinds.find((each) => named && starterGroups.get(each) === named) ??
    kinds.find((each) => !starterGroups.get(each)) ??
    kinds[0];
  const group = named || siteOffer().groups.find((entry) => `content/${entry.folder}` === folder)?.name;
  return {
    [KIND]: kind,
    [GROUP]: group && group !== 'none' ? fillFacts(group, siteOffer().facts) : UNGROUPED,
  };
}

/** Sveltia does not tell a format which file it is reading, so each folder and data file has its own. */
export function registerFormats(cms: typeof CMS, starters: Record<string, string>): void {
  const register = (
    name: string,
    path: string,
    more?: (values: FormValues, text: string) => FormValues,
  ): void =>
    cms.registerCustomFormat(name, path.slice(path.lastIndexOf('.') + 1), {
      async fromFile(tidied) {
        await repository.ready;
        const text = originalOf(tidied) ?? `${tidied}\n`;
        const values = formValues(path, text);
        return { ...more?.(values, text), ...values };
      },
      toFile: fileText,
    });

  const starterGroups = new Map(
    Object.entries(starters).map(([kind, text]) => [kind, groupIn(formValues('content/new.mdx', text))]),
  );
  for (const kind of PAGE_KINDS.keys()) {
    register(kind, `${folderOf(kind)}/page.mdx`, (values, text) => ({
      title: values.title ?? titleIn(text),
      ...listing(folderOf(kind), values, starterGroups),
    }));
  }
  register(MARKDOWN_PAGES, 'content/page.md', (values, text) => ({
    title: values.title ?? titleIn(text),
    [KIND]: ANY_PAGE,
    [GROUP]: groupIn(values) || UNGROUPED,
  }));
  for (const path of DATA_SHAPES.keys()) register(`data-${dataName(path)}`, path);
  register(CALENDARS, `${PAYROLL_FOLDER}/year.csv`, (_, text) => ({ title: calendarName(text) }));
}

/** A published calendar goes by its file's name, and one that is not yet by the year of its last date. */
function calendarName(text: string): string {
  const path = repository
    .paths()
    .find((each) => each.startsWith(PAYROLL_FOLDER) && repository.text(each) === text);
  if (path) return basename(path, '.csv').replace('.sample', ' (sample)');
  return text.match(/\b2\d{3}\b/g)?.at(-1) ?? '';
}
