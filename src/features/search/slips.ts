import { distance } from 'fastest-levenshtein';

/** Below this length, one changed letter makes another name as often as a slip: "AWS" is not "AMS". */
export const SHORTEST_NAME = 4;

const hasSameLetters = (a: string, b: string): boolean => [...a].sort().join() === [...b].sort().join();

/** Letters added, dropped or changed. One letter out of place is one slip, though it takes two edits to mend. */
export function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && hasSameLetters(a, b) ? 1 : edits;
}

/** Whether one slip turns `meant` into `typed`. Under `shortest` letters, only letters out of order count. */
export const isSlipOf = (typed: string, meant: string, shortest: number): boolean =>
  slipsBetween(typed, meant) <= 1 &&
  (Math.max(typed.length, meant.length) >= shortest || (typed.length > 2 && hasSameLetters(typed, meant)));
