import { SEARCH_FOLDER } from '../../lib/search';

/** One page as the index holds it. */
export interface IndexedPage {
  url: string;
  content: string;
  /** Text around the match, with <mark> tags around the matching words and other tags escaped. */
  excerpt: string;
  meta: { title: string; description: string; group?: string; keywords?: string };
}

/** The part of Pagefind's browser interface that the site uses. */
interface Pagefind {
  options: (options: object) => Promise<void>;
  search: (query: string) => Promise<{ results: { data: () => Promise<IndexedPage> }[] }>;
}

export type Engine = Pick<Pagefind, 'search'>;

const OPTIONS = {
  // The index is small, and a worker would need a security policy of its own.
  noWorker: true,
  excerptLength: 22,
  ranking: { metaWeights: { title: 10, keywords: 8, description: 2, group: 0.5 } },
};

/** Names the index by its hash. */
const fetchEdition = async (): Promise<string> =>
  (await fetch(`/${SEARCH_FOLDER}/pagefind-entry.json`, { cache: 'no-cache' })).text();

async function start(): Promise<Engine> {
  // The build writes the engine after bundling, so the browser imports it by address.
  const pagefind: Pagefind = await import(/* webpackIgnore: true */ `/${SEARCH_FOLDER}/pagefind.js`);
  const [edition] = await Promise.all([fetchEdition(), pagefind.options(OPTIONS)]);
  return {
    async search(query) {
      const answer = await pagefind.search(query);
      // Pagefind answers "nothing" when it cannot fetch a part of the index, as when offline or after a deploy.
      if (answer.results.length === 0 && (await fetchEdition()) !== edition)
        throw new Error('The search index has been replaced.');
      return answer;
    },
  };
}

let started: Promise<Engine> | undefined;

export function loadEngine(): Promise<Engine> {
  started ??= start().catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}
