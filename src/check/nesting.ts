import { Lexer } from 'yaml';
import type { Fault } from './problem';

export const DEEPEST = 30;

export const TOO_DEEP: Fault = [
  `Lists, quotes, brackets or tags are nested more than ${DEEPEST} deep here.`,
  'Flatten this part. If you pasted it, paste it again as plain text.',
];

/** A line that opens too many lists or quotes at once, or is indented as if it had. */
export const DEEP_LINE = new RegExp(
  `^(?:[ \\t]*(?:>|[-*+?] |\\d+[.)] )){${DEEPEST}}|^[ \\t]{${DEEPEST * 4},}[^ \\t\\n]`,
  'm',
);

/** What the lexer adds to the text: the start of a document, a bracket left open, and the start of a value. */
const [DOCUMENT, LEFT_OPEN, VALUE] = ['\x02', '\x18', '\x1F'];

/** Where YAML's nesting runs away, if it does. The parser takes minutes over such text, so this is asked first. */
export function runawayOffset(yaml: string): number | undefined {
  const deepLine = yaml.search(DEEP_LINE);
  if (deepLine >= 0) return deepLine;
  if ((yaml.match(/[[{]/g) ?? []).length <= DEEPEST) return undefined;

  let [offset, depth] = [0, 0];
  for (const token of new Lexer().lex(yaml)) {
    if (token === '[' || token === '{') depth += 1;
    else if (token === ']' || token === '}') depth = Math.max(0, depth - 1);
    else if (token === LEFT_OPEN) depth = 0;
    if (depth > DEEPEST) return offset;
    if (token !== DOCUMENT && token !== LEFT_OPEN && token !== VALUE) offset += token.length;
  }
  return undefined;
}
