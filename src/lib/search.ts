/** The folder of the built site that holds the search engine and its index. */
export const SEARCH_FOLDER = 'pagefind';

/** Lower-case words with no accents or punctuation, so that "401(k)" and "401k" are one word. */
export const plainWords = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, '')
    .split(/\s+/)
    .filter(Boolean);
