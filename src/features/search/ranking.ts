import { KEYWORD_SEPARATOR, plainWords } from '../../lib/search';
import type { Engine, Hit, IndexedPage } from './engine';
import { isSlipOf, SHORTEST_NAME } from './slips';
import { isFoundIn, isSameWord, termsOf, termsOfName, wordsIn } from './terms';

/** Pages are fetched to be ranked, so only the likeliest are: these for the query, and these for each term. */
const CANDIDATES = 12;
const CANDIDATES_A_TERM = 3;

/** What a term is worth, by the best place in which a page has it. */
const WORTH = { wholeName: 4, title: 3, keyword: 2.5, group: 2, description: 1.5, text: 1 };
/** The start of a word is worth less than all of it: "net" in "network". */
const UNFINISHED = 0.9;

interface Term {
  word: string;
  hits: Hit[];
  /** Its share of the query. The rarer word says more: "CJIS" in "CJIS compliance". */
  share: number;
}

interface Query {
  phrase: string;
  /** Some page has a word that starts just so. */
  isWritten: boolean;
}

export interface Ranked {
  page: IndexedPage;
  hasEveryTerm: boolean;
  /** The query holds one of its names, or most of what the query says is in them. */
  isNamed: boolean;
  /** The share of the query that it has anywhere. */
  share: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

async function lookUp(query: string, engine: Engine): Promise<Term[]> {
  const terms = await Promise.all(
    termsOf(query).map(async (word) => {
      const { results } = await engine.search(word);
      return { word, hits: results, rarity: 1 / Math.log2(2 + results.length) };
    }),
  );
  const total = sum(terms.map(({ rarity }) => rarity));
  return terms.map(({ word, hits, rarity }) => ({ word, hits, share: rarity / total }));
}

/** Best first by the engine's own scores, which settle any tie later. */
function candidatesFor(terms: Term[]): Hit[] {
  const pages = new Map<string, Hit & { terms: number }>();
  for (const hit of terms.flatMap(({ hits }) => hits)) {
    const { score = 0, terms: count = 0 } = pages.get(hit.id) ?? {};
    pages.set(hit.id, { ...hit, score: score + hit.score, terms: count + 1 });
  }
  const leaders = terms.flatMap(({ hits }) => hits.slice(0, CANDIDATES_A_TERM).map(({ id }) => id));
  return [...pages.values()]
    .sort((a, b) => b.terms - a.terms || b.score - a.score)
    .filter(({ id }, place) => place < CANDIDATES || leaders.includes(id));
}

/**
 * A slip can pass for another word, and so be no miss. The name's other words give it away ("call enter"), or
 * its being written nowhere as one word ("carees", which has the stem of "care", and "help desk").
 */
function isNearly({ phrase, isWritten }: Query, name: string): boolean {
  const meant = plainWords(name);
  return (meant.length > 1 || !isWritten) && isSlipOf(phrase, meant.join(' '), SHORTEST_NAME);
}

/** The engine shortens an unknown word until something matches, so only the page can say that it has a term. */
function judge(page: IndexedPage, terms: Term[], query: Query): Ranked & { score: number } {
  const { title, keywords = '', description, group = '' } = page.meta;
  const isAskedFor = (name: string[]): boolean =>
    name.every((word) => terms.some((term) => isSameWord(term.word, word)));
  const names = [title, ...keywords.split(KEYWORD_SEPARATOR)];
  const wholeNames = names.map(termsOfName).filter(isAskedFor);
  const places: [number, string[]][] = [
    [WORTH.wholeName, wholeNames.flat()],
    [WORTH.title, wordsIn(title)],
    [WORTH.keyword, wordsIn(keywords)],
    [WORTH.group, wordsIn(group)],
    [WORTH.description, wordsIn(description)],
    [WORTH.text, wordsIn(page.content)],
  ];
  const found = terms.map(({ word, share }) => {
    const [worth = 0, words = []] = places.find(([, held]) => isFoundIn(word, held)) ?? [];
    const isWhole = words.some((other) => isSameWord(word, other));
    return { share, worth, score: share * worth * (isWhole ? 1 : UNFINISHED) };
  });
  const shareWorth = (least: number): number =>
    sum(found.filter(({ worth }) => worth >= least).map(({ share }) => share));
  const isTitle = plainWords(title).join(' ') === query.phrase;
  const isNearlyNamed = names.some((name) => isNearly(query, name));
  const score = sum(found.map(({ score }) => score)) + Number(isTitle);

  return {
    page,
    hasEveryTerm: found.every(({ worth }) => worth > 0),
    isNamed: isNearlyNamed || shareWorth(WORTH.wholeName) > 0 || shareWorth(WORTH.keyword) >= 0.5,
    share: shareWorth(WORTH.text),
    score: isNearlyNamed ? Math.max(score, WORTH.wholeName * UNFINISHED) : score,
  };
}

/** The pages that may answer a query, best first. */
export async function rankPages(query: string, engine: Engine): Promise<Ranked[]> {
  const terms = await lookUp(query, engine);
  const pages = await Promise.all(candidatesFor(terms).map(({ data }) => data()));
  const phrase = plainWords(query).join(' ');
  const isWritten = pages.some(({ content, meta }) =>
    [content, meta.keywords ?? ''].some((text) => wordsIn(text).some((word) => word.startsWith(phrase))),
  );
  return pages.map((page) => judge(page, terms, { phrase, isWritten })).sort((a, b) => b.score - a.score);
}
