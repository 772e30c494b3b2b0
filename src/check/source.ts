import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault, Point, Problem } from './problem';

const MOST_BYTES = 1024 * 1024;

export const START: Point = { line: 1, column: 1 };

/** A place in a file, where a problem can be reported. */
export interface Spot extends Point {
  source: Source;
  /** Does nothing when there is no fault, so a check's result can be passed straight in. */
  report(fault: Fault | undefined): void;
}

/** One file's text, and the problems found in it so far. */
export class Source {
  readonly file: string;
  readonly text: string;
  readonly lines: string[];
  readonly problems: Problem[] = [];
  private readonly reported = new Set<string>();

  constructor(file: string, text = '') {
    this.file = file;
    // Gatsby reads pages too, and does not take a lone carriage return for the end of a line.
    this.text = text.replace(/\.mdx?$/.test(file) ? /\r\n/g : /\r\n?/g, '\n');
    this.lines = this.text.split('\n');
  }

  /** The point is kept inside the file, whatever a parser says. */
  problemAt(point: Point, [cause, remedy]: Fault): Problem {
    const line = Math.max(1, Math.min(point.line, this.lines.length));
    const source = this.lines[line - 1] ?? '';
    const column = Math.max(1, Math.min(point.column, source.length));
    return { file: this.file, line, column, source, cause, remedy };
  }

  at({ line, column }: Point = START): Spot {
    const report = (fault: Fault | undefined): void => {
      // A second problem at one place is an echo of the first, unless it is about the file as a whole.
      const key = line === 1 ? `${column} ${fault?.[0]}` : `${line}:${column}`;
      if (!fault || this.reported.has(key)) return;
      this.reported.add(key);
      this.problems.push(this.problemAt({ line, column }, fault));
    };
    return { source: this, line, column, report };
  }

  atOffset(offset: number): Spot {
    const before = this.text.slice(0, offset).split('\n');
    return this.at({ line: before.length, column: (before.at(-1)?.length ?? 0) + 1 });
  }
}

/** A file that is refused as a whole. */
export function refused(file: string, fault: Fault): Source {
  const source = new Source(file);
  source.at().report(fault);
  return source;
}

const NOT_UTF8: Fault = [
  'This file is not saved as UTF-8 text, so some of its characters cannot be read.',
  'Save it again and choose the encoding UTF-8.',
];

const UNREADABLE_TEXT: [RegExp, Fault][] = [
  [
    /^(<{7}|>{7}) \w/m,
    [
      'This is an unfinished merge: two people changed the same lines, and both versions are still here.',
      'Keep the words you want, and delete the lines that start with <<<<<<<, ======= and >>>>>>>.',
    ],
  ],
  [
    /\r/,
    [
      'This line ends in a lone carriage return, as on very old Macs.',
      'Save the file again with LF or CRLF line endings.',
    ],
  ],
  [
    /[^\P{Cc}\t\n\r]|[\uFFFE\uFFFF]/u,
    [
      'There is an invisible control character here, probably pasted from another program.',
      'Delete it, or type the words around it again.',
    ],
  ],
];

/** Reads a text file. When the result has problems, there is no use in reading its text further. */
export function readSource(root: string, file: string): Source {
  const path = join(root, file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    return refused(file, ['This file is missing, and the site needs it.', 'Put it back under this name.']);
  }
  if (stats.size > MOST_BYTES) {
    return refused(file, [
      'This file is larger than 1 MB, which is too much for one content file.',
      'Split it up. Upload pictures and documents as files of their own rather than pasting them in.',
    ]);
  }

  const bytes = readFileSync(path);
  const source = new Source(file, new TextDecoder().decode(bytes));
  if (!isUtf8(bytes) || bytes.includes(0)) {
    source.atOffset(Math.max(0, source.text.indexOf('\uFFFD'))).report(NOT_UTF8);
    return source;
  }
  for (const [pattern, fault] of UNREADABLE_TEXT) {
    const offset = source.text.search(pattern);
    if (offset >= 0) source.atOffset(offset).report(fault);
  }
  return source;
}
