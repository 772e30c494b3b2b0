import { plainWords } from '../../lib/search';
import { forgetEngine, loadEngine, type IndexedPage } from './engine';

const MOST_RESULTS = 8;
/** Enough of a word to tell it from another, and little enough to allow any ending. */
const STEM = 4;

export interface Found {
  to: string;
  title: string;
  group?: string;
  /** Runs of plain text. Those at the odd places are the words that matched. */
  passage: string[];
}

export interface Findings {
  pages: Found[];
  /** No page has every word, so these have only some. */
  isPartial: boolean;
}

/** Pagefind shortens an unknown word until something matches, so "xylophone" finds every lone "x". */
function mentions({ content, meta }: IndexedPage, query: string): boolean {
  const text = plainWords([content, ...Object.values(meta)].join(' ')).join(' ');
  return plainWords(query).every((word) => text.includes(word.slice(0, STEM)));
}

/** A page that is about the query describes itself. One that only mentions it shows where. */
function passageOf({ excerpt, meta }: IndexedPage, query: string): string[] {
  const names = plainWords(`${meta.title} ${meta.keywords ?? ''}`).join(' ');
  const isNamed = plainWords(query).every((word) => names.includes(word));
  if (isNamed || !excerpt.includes('<mark>')) return [meta.description];
  return `…${excerpt.replace(/[.,]$/, '')}…`
    .split(/<\/?mark>/)
    .map((run) => run.replaceAll('&lt;', '<').replaceAll('&gt;', '>'));
}

async function pagesWithAll(query: string): Promise<Found[]> {
  const { results } = await (await loadEngine()).search(query);
  const pages = await Promise.all(results.slice(0, MOST_RESULTS).map(({ data }) => data()));
  return pages
    .filter((page) => mentions(page, query))
    .map((page) => {
      const { title, group } = page.meta;
      return {
        to: page.url,
        title,
        group: group === title ? undefined : group,
        passage: passageOf(page, query),
      };
    });
}

/** The pages for whichever word is rarest, which is the one that says most: "CJIS" in "CJIS compliance". */
async function pagesWithRarest(words: string[]): Promise<Found[]> {
  const each = await Promise.all(words.map(pagesWithAll));
  const telling = each.filter(({ length }) => length > 0 && length < MOST_RESULTS);
  return telling.sort((a, b) => a.length - b.length)[0] ?? [];
}

async function bestPages(query: string): Promise<Findings> {
  const words = query.split(/[\s/,]+/).filter(Boolean);
  const asTyped = await pagesWithAll(query);
  if (asTyped.length > 0 || words.length < 2) return { pages: asTyped, isPartial: false };

  // A slash may be part of a name, as in "S/4HANA", or stand between two, as in "ERP/CRM".
  const separated = await pagesWithAll(words.join(' '));
  if (separated.length > 0) return { pages: separated, isPartial: false };
  return { pages: await pagesWithRarest(words), isPartial: true };
}

/**
 * Pagefind takes a part of the index that it could not fetch for an empty one, and never asks again. So a miss
 * is put to a new engine, which gets over a lost request or a deploy, and throws if the visitor is offline.
 */
export async function findPages(query: string): Promise<Findings> {
  const findings = await bestPages(query);
  if (findings.pages.length > 0 && !findings.isPartial) return findings;
  forgetEngine();
  return bestPages(query);
}
