import { distance } from 'fastest-levenshtein';
import type { LabelledLink } from '../../model/fields';

const MOST_MATCHES = 3;
/** The share of letters that two names must have in common. */
const ALIKE = 0.7;
/** One word of a longer name counts for less than the whole of it. */
const PART = 0.85;
const SHORTEST_PART = 3;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];

/** The words of a path's last part, without escapes or a file ending. */
function nameIn(path: string): string[] {
  const parts = path
    .replace(/(\/index)?\.\w+\/?$/, '')
    .replace(/%\w\w/g, ' ')
    .split('/');
  return wordsOf(parts.findLast(Boolean) ?? '');
}

function similarity(a: string, b: string): number {
  const longest = Math.max(a.length, b.length);
  // Two swapped letters are one slip, though they take two edits to mend.
  const edits = distance(a, b);
  const isSwap = edits === 2 && [...a].sort().join() === [...b].sort().join();
  return longest === 0 ? 0 : 1 - (isSwap ? 1 : edits) / longest;
}

function resemblance(typed: string[], name: string[]): number {
  const whole = similarity(typed.join(''), name.join(''));
  const parts = typed
    .filter((word) => word.length >= SHORTEST_PART)
    .map((word) =>
      Math.max(0, ...name.map((other) => (other.startsWith(word) ? 1 : similarity(word, other)))),
    );
  const average = parts.reduce((sum, part) => sum + part, 0) / Math.max(parts.length, 1);
  return Math.max(whole, PART * average);
}

/** The pages whose address or title most resembles a mistyped path, best first. */
export function nearMatches<Page extends LabelledLink>(path: string, pages: Page[]): Page[] {
  const typed = nameIn(path);
  return pages
    .map((page) => ({
      page,
      score: Math.max(resemblance(typed, nameIn(page.to)), resemblance(typed, wordsOf(page.label))),
    }))
    .filter(({ score }) => score >= ALIKE)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_MATCHES)
    .map(({ page }) => page);
}
