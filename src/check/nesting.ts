import type { Fault } from './problem';

export const DEEPEST = 30;

export const TOO_DEEP: Fault = [
  `Lists, quotes, brackets or tags are nested more than ${DEEPEST} deep here.`,
  'Flatten this part. If you pasted it, paste it again as plain text.',
];

const DEEP_LINE = new RegExp(`^(?:[ \\t]*(?:>|[-*+?] |\\d+[.)] )){${DEEPEST}}|^[ \\t]{${DEEPEST * 4}}`, 'm');
const MOST_MARKS_IN_A_LINE = 500;

function runawayTag(text: string): number | undefined {
  let depth = 0;
  for (const { 1: slash, index } of text.matchAll(/<(\/?)(?!br\b)\w+(?: [^<>]*)?(?<!\/)>/g)) {
    depth = Math.max(0, depth + (slash ? -1 : 1));
    if (depth > DEEPEST) return index;
  }
  return undefined;
}

/** Where nesting runs away, if it does. Parsers take minutes over such text, so this is asked first. */
export function runawayOffset(text: string): number | undefined {
  const deepLine = text.search(DEEP_LINE);
  if (deepLine >= 0) return deepLine;

  let depth = 0;
  let marks = 0;
  for (const { 0: mark, index } of text.matchAll(/[[\]{}<>*_~\n]/g)) {
    if (mark === '\n') marks = 0;
    else marks += 1;
    if ('[{'.includes(mark)) depth += 1;
    if (']}'.includes(mark)) depth = Math.max(0, depth - 1);
    if (depth > DEEPEST || marks > MOST_MARKS_IN_A_LINE) return index;
  }
  return runawayTag(text);
}
