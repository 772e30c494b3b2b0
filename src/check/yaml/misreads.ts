import { isAlias, isMap, isScalar, isSeq, type Document, type Node, type Scalar, type YAMLMap } from 'yaml';
import type { Fault } from '../problem';
import type { Spot } from '../source';
import { quoted } from '../wording';
import { eachNode } from './eachNode';
import { BACKSLASH, CURLY_QUOTES, inQuotes, MISALIGNED, specialStart } from './syntax';

type Misread = [offset: number, fault: Fault];

const restOfLine = (text: string, offset: number): string => text.slice(offset).split('\n', 1)[0] ?? '';
const lineOf = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;
const notText = (text: string, offset: number): Misread => [offset, specialStart(restOfLine(text, offset))];

const NUMBER_OR_FLAG = /^(-?\d+(\.\d+)?|true|false|yes|no)$/i;

const cutOff = (value: string): Fault => [
  'Everything from this # on is read as a comment, and would be left out.',
  `${inQuotes(value.trim())} (a real comment goes on a line of its own).`,
];

/** After a number or a flag, # starts a comment. In a field that takes text, "5 #tips" may well be the text. */
export function hashFault({ source, line, column }: Spot): Fault | undefined {
  const [value = ''] =
    /^(-?[\d.]+|yes|no)\s+#[^\s#].*/i.exec(source.lines[line - 1]?.slice(column - 1) ?? '') ?? [];
  return value ? cutOff(value) : undefined;
}

function scalarMisread(node: Scalar, text: string, inBrackets: boolean): Misread | undefined {
  const [start = 0, end = 0] = node.range ?? [];
  const typed = text.slice(start, end);

  const swallowed = (node.type === 'PLAIN' ? /\n *(?=- )/ : /(?<!^[>|][-+]?)\n *(?=[a-z]\w*: )/).exec(typed);
  if (swallowed) return [start + swallowed.index + swallowed[0].length, MISALIGNED];
  if (node.type === 'QUOTE_DOUBLE' && /\\/.test(typed.replace(/\\["\\]/g, ''))) return [start, BACKSLASH];
  if (node.type !== 'PLAIN') return undefined;

  if (/^([“”][^“”]*[“”"]?|‘.*[’'])$/s.test(typed)) return [start, CURLY_QUOTES];
  const after = restOfLine(text, end);
  if (/^\s*#/.test(after) && !NUMBER_OR_FLAG.test(typed))
    return [end + after.indexOf('#'), cutOff(typed + after)];
  if (inBrackets && /(^|\D)\d{1,3}$/.test(typed) && /^,\d{3}(?!\d)/.test(after)) {
    const remedy = 'Put the value in quotes. For two values, put a space after the comma.';
    return [end, ['Between { } or [ ], this comma splits the number in two.', remedy]];
  }
  return undefined;
}

/** Two examples pasted into one page may each bring a list of the same type, and both are wanted. */
function repeatRemedy(name: string, value: unknown, firstLine: number): string {
  if (!isSeq(value) || name === 'items')
    return 'Keep one of them. If this line begins a new list entry, start it with "- ".';
  const merge = `Merge them: move the entries of this one to the end of the "${name}" on line ${firstLine}, and delete this line.`;
  const holdsLists = value.items.some((entry) => isMap(entry) && entry.has('items'));
  return holdsLists
    ? `${merge} Give each list its own name: …, and choose it in its block with list="…".`
    : merge;
}

function pairMisreads(map: YAMLMap, text: string): Misread[] {
  const start = map.range?.[0] ?? 0;
  const firstOffsets = new Map<string, number>();
  return map.items.flatMap(({ key, value }, index): Misread[] => {
    const isBareWord = map.flow && value === null;
    if (!isScalar(key)) return [notText(text, (key as Node | null)?.range?.[0] ?? start)];
    if (isBareWord && index === 0) return [notText(text, start)];

    const name = String(key.value);
    const offset = key.range?.[0] ?? start;
    if (isBareWord) {
      const cause = `Between { }, a comma ends a value, so ${quoted(name)} is cut off from the words before it.`;
      return [[offset, [cause, 'Put the whole value in quotes.']]];
    }
    const first = firstOffsets.get(name) ?? offset;
    firstOffsets.set(name, first);
    if (first === offset) return [];
    const cause = `${quoted(name)} is given twice, on lines ${lineOf(text, first)} and ${lineOf(text, offset)}.`;
    return [[offset, [cause, repeatRemedy(name, value, lineOf(text, first))]]];
  });
}

/** YAML that is valid, but says something other than what its writer meant. */
export function misreads(document: Document, text: string): Misread[] {
  const found: (Misread | undefined)[] = [];
  eachNode(document.contents, (node, inBrackets) => {
    const start = node.range?.[0] ?? 0;
    // Refusing every alias also means that none can be used to multiply a file's size.
    if (isAlias(node)) found.push(notText(text, start));
    else if (node.anchor || node.tag)
      found.push(notText(text, text.lastIndexOf(node.anchor ? '&' : '!', start)));
    else if (isMap(node)) found.push(...pairMisreads(node, text));
    else if (isScalar(node)) found.push(scalarMisread(node, text, inBrackets));
  });
  return found.filter((misread) => misread !== undefined);
}
