import { plainWords } from '../../lib/search';
import { loadEngine, type IndexedPage } from './engine';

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

/** Pagefind shortens an unknown word until something matches, so "xylophone" finds every lone "x". */
function mentions({ content, meta }: IndexedPage, query: string): boolean {
  const text = plainWords([content, ...Object.values(meta)].join(' ')).join(' ');
  return plainWords(query).every((word) => text.includes(word.slice(0, STEM)));
}

/** A page that is about the query describes itself. One that only mentions it shows where. */
function passageOf({ excerpt, meta }: IndexedPage, query: string): string[] {
  const name = plainWords(meta.title).join(' ');
  const isNamed = plainWords(query).every((word) => name.includes(word));
  if (isNamed || !excerpt.includes('<mark>')) return [meta.description];
  return `…${excerpt}…`.split(/<\/?mark>/).map((run) => run.replaceAll('&lt;', '<').replaceAll('&gt;', '>'));
}

export async function findPages(query: string): Promise<Found[]> {
  const { results } = await (await loadEngine()).search(query);
  const pages = await Promise.all(results.slice(0, MOST_RESULTS).map(({ data }) => data()));
  return pages
    .filter((page) => mentions(page, query))
    .map((page) => ({
      to: page.url,
      title: page.meta.title,
      group: page.meta.group,
      passage: passageOf(page, query),
    }));
}
