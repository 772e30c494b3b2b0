import { plainWords, type Vocabulary } from '../../lib/search';
import { isSlipOf, SHORTEST_NAME, slipsBetween } from './slips';
import { isFoundIn, termsOf, termsOfName } from './terms';

/** There are many more words than names, so a short one is more easily mistaken. */
const SHORTEST_WORD = 5;
/** A word of a name this long is still itself after two slips. */
const LONG_WORD = 9;

/** A whole title or keyword mends what no single word can: "red tram", "ransom ware", "pwn test". */
function nameMeant(query: string, names: string[]): string | undefined {
  for (const read of [plainWords, termsOfName]) {
    const typed = read(query).join('');
    const name = names.find((other) => isSlipOf(typed, read(other).join(''), SHORTEST_NAME));
    if (name) return name;
  }
}

function wordMeant(typed: string, nameWords: string[], words: string[]): string | undefined {
  return (
    nameWords.find((word) => isSlipOf(typed, word, SHORTEST_NAME)) ??
    words.find((word) => isSlipOf(typed, word, SHORTEST_WORD)) ??
    nameWords.find((word) => word.length >= LONG_WORD && slipsBetween(typed, word) === 2)
  );
}

/** The query in the site's own spelling, if that is another. */
export function respell(query: string, { names, words }: Vocabulary): string | undefined {
  const nameWords = names.flatMap(plainWords);
  const unknown = termsOf(query).filter((term) => !isFoundIn(term, words));
  // Several short words that the site lacks are another subject, not several slips: "bake a cake".
  const slipped = unknown.filter(({ length }) => unknown.length === 1 || length > SHORTEST_WORD);
  const mend = (word: string): string =>
    (slipped.includes(word) && wordMeant(word, nameWords, words)) || word;
  // What needs no mending stays as it was typed.
  const mendRun = (run: string): string =>
    plainWords(run).some((word) => mend(word) !== word) ? plainWords(run).map(mend).join(' ') : run;
  const meant = nameMeant(query, names) ?? query.replace(/\S+/g, mendRun);
  return termsOf(meant).join() === termsOf(query).join() ? undefined : meant;
}
