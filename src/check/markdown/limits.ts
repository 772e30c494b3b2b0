import { DEEP_LINE, TOO_DEEP } from '../nesting';
import type { Fault } from '../problem';
import { linesOutsideCode } from './code';
import { Slip } from './slip';

const limit = (most: number, what: string, remedy: string): { most: number; fault: Fault } => ({
  most,
  fault: [`There are more than ${most.toLocaleString('en-US')} ${what}.`, remedy],
});

const SPLIT = 'Split it into several pages.';
const DIVIDE = 'Divide it with empty lines.';

/** Beyond these, the parser's time grows with the square of the text. docs/editing-files.md states them. */
export const LIMITS = {
  word: limit(
    5_000,
    'characters here without a space',
    'Break it up. Upload a picture as a file of its own.',
  ),
  lines: limit(10_000, 'lines on this page', SPLIT),
  cells: limit(25_000, 'table cells on this page', SPLIT),
  braces: limit(1_000, 'pairs of curly braces on this page', SPLIT),
  paragraphLines: limit(1_000, 'lines in this paragraph', DIVIDE),
  paragraphMarks: limit(1_000, 'marks such as * and [ in this paragraph', DIVIDE),
};

type Tally = Record<keyof typeof LIMITS, number>;

const MARK = /\\.|&#?\w+;|[[\]{}<>*_~]|`+/g;
/** An empty line, a list's entry, a heading or a block's tag. */
const STARTS_AFRESH = /^[\s>]*(?:$|[-*+]\s|1[.)]\s|#{1,6}\s|<\/?[A-Z][^<>]*>\s*$)/;
const NUMBERED = /^[\s>]*\d+[.)]\s/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|:\s>]+$/;

const times = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Throws for text that would take the parser minutes. It only counts, so it answers at once. */
export function checkLimits(text: string, linesAbove = 0): void {
  const tally: Tally = {
    word: 0,
    lines: linesAbove,
    cells: 0,
    braces: 0,
    paragraphLines: 0,
    paragraphMarks: 0,
  };
  let [offset, columns, inList] = [0, 0, false];

  for (const line of linesOutsideCode(text)) {
    if (DEEP_LINE.test(line)) throw new Slip(TOO_DEEP, offset);
    const isBlank = !line.trim();
    if (isBlank) columns = 0;
    else if (columns === 0 && TABLE_RULE.test(line)) columns = times(line, /-+/g);

    // A number other than 1 starts an entry only in a list. In a paragraph it is one more line.
    const startsAfresh = STARTS_AFRESH.test(line);
    if (startsAfresh || tally.paragraphLines === 0)
      inList = NUMBERED.test(line) || (inList && /^\s/.test(line));
    if (startsAfresh || columns > 0 || (inList && NUMBERED.test(line))) {
      tally.paragraphLines = 0;
      tally.paragraphMarks = 0;
    }

    tally.word = line.split(/[ \t]+/).reduce((longest, { length }) => Math.max(longest, length), 0);
    tally.lines += 1;
    // A short row is filled out to the table's width, so it counts as a whole one.
    tally.cells += Math.max(columns, times(line, /\|/g) - 1);
    tally.braces += times(line, /(?<!\\)\}/g);
    tally.paragraphLines += isBlank ? 0 : 1;
    tally.paragraphMarks += times(line, MARK);

    for (const [name, { most, fault }] of Object.entries(LIMITS))
      if (tally[name as keyof Tally] > most) throw new Slip(fault, offset);
    offset += line.length + 1;
  }
}
