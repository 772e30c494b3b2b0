import { SEARCH_FOLDER } from '../../lib/search';

/** One page as the index holds it. */
export interface IndexedPage {
  url: string;
  content: string;
  /** Text around the match, with <mark> tags around the matching words and other tags escaped. */
  excerpt: string;
  meta: { title: string; description: string; group?: string; keywords?: string };
}

export interface Engine {
  search: (query: string) => Promise<{ results: { data: () => Promise<IndexedPage> }[] }>;
}

/** The part of Pagefind's browser interface that the site uses. */
interface Pagefind {
  createInstance: (options: object) => Engine & { init: () => Promise<void> };
}

const OPTIONS = {
  // The index is small, and a worker would need a security policy of its own.
  noWorker: true,
  excerptLength: 22,
  ranking: { metaWeights: { title: 10, keywords: 8, description: 2, group: 0.5 } },
};

async function start(): Promise<Engine> {
  // The build writes the engine after bundling, so the browser imports it by address.
  const pagefind: Pagefind = await import(/* webpackIgnore: true */ `/${SEARCH_FOLDER}/pagefind.js`);
  const engine = pagefind.createInstance(OPTIONS);
  await engine.init();
  return engine;
}

let started: Promise<Engine> | undefined;

export function loadEngine(): Promise<Engine> {
  started ??= start().catch((error: unknown) => {
    forgetEngine();
    throw error;
  });
  return started;
}

/** The next search starts afresh, with the index that the site has now. */
export function forgetEngine(): void {
  started = undefined;
}
