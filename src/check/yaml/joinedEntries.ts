import { isScalar, isSeq, type Document } from 'yaml';
import { warning, type Fault } from '../problem';
import { quoted } from '../wording';
import { eachNode } from './eachNode';

/** An entry whose first line is at least this long was wrapped on purpose. */
const WRAPPED_FROM = 60;

/** A line of a list that lost its dash is read as the rest of the entry above it. */
export function joinedEntries(document: Document, text: string): [offset: number, fault: Fault][] {
  const found: [number, Fault][] = [];
  eachNode(document.contents, (list) => {
    if (!isSeq(list)) return;
    for (const entry of list.items) {
      if (!isScalar(entry) || entry.type !== 'PLAIN' || !entry.range) continue;
      const [start, end] = entry.range;
      const lineBreak = /\n\s*/.exec(text.slice(start, end));
      if (!lineBreak || lineBreak.index >= WRAPPED_FROM) continue;
      found.push([
        start + lineBreak.index + lineBreak[0].length,
        warning(
          `This line is joined to the entry above it, which reads ${quoted(String(entry.value))}.`,
          `If it is an entry of its own, ${list.flow ? 'put a comma before it' : 'start it with "- " in line with the other dashes'}. Otherwise put both on one line.`,
        ),
      ]);
    }
  });
  return found;
}
