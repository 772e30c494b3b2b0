import { CsvError, parse, type Info } from 'csv-parse/sync';
import type { Source, Spot } from '../source';
import { COLUMN_NAMES, COLUMNS, columnHeaded, type Column } from './columns';

export interface Cell {
  text: string;
  spot: Spot;
}

export type Row = Record<Column, Cell>;

interface Line {
  number: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEADINGS = COLUMN_NAMES.map((column) => COLUMNS[column].heading).join(', ');
const DATE_LIKE = /\d[/.-]\w+[/.-]\d/g;

function split(text: string, delimiter: string): Line[] {
  const options = { delimiter, info: true, relax_column_count: true, relax_quotes: true, ltrim: true };
  // The library's types do not follow the `info` option.
  const records = parse(text, options) as unknown as { record: string[]; info: Info }[];
  return records.map(({ record, info }) => ({
    // A quoted cell may hold line breaks, and `lines` counts to the end of the record.
    number: info.lines - (record.join().split('\n').length - 1),
    cells: record.map((cell) => cell.trim()),
  }));
}

const columnsNamed = ({ cells }: Line): number => new Set(cells.map(columnHeaded).filter(Boolean)).size;

/** The header is the line that names the most columns, under whichever delimiter makes it so. */
function findHeader(source: Source): Line[] {
  let best = { named: 1, lines: [] as Line[] };
  for (const delimiter of DELIMITERS) {
    if (best.named === COLUMN_NAMES.length) break;
    const lines = split(source.text, delimiter);
    lines.forEach((line, index) => {
      const named = columnsNamed(line);
      if (named > best.named) best = { named, lines: lines.slice(index) };
    });
  }
  return best.lines;
}

function cellAt(source: Source, { number, cells }: Line, index: number): Cell {
  const typed = source.lines[number - 1] ?? '';
  const endOfLast = cells
    .slice(0, index)
    .reduce((from, cell) => typed.indexOf(cell, from) + cell.length + 1, 0);
  const text = cells[index] ?? '';
  return { text, spot: source.at({ line: number, column: typed.indexOf(text, endOfLast) + 1 }) };
}

function checkHeader(source: Source, header: Line): void {
  const named = header.cells.map(columnHeaded);
  const missing = COLUMN_NAMES.filter((column) => !named.includes(column));
  if (missing.length > 0) {
    const headings = missing.map((column) => COLUMNS[column].heading).join(' or ');
    source
      .at({ line: header.number, column: 1 })
      .report([`No column is headed ${headings}.`, `The calendar needs these columns: ${HEADINGS}.`]);
  }
  named.forEach((column, index) => {
    if (!column || named.indexOf(column) === index) return;
    cellAt(source, header, index).spot.report([
      `This is a second ${COLUMNS[column].heading} column.`,
      'Delete or rename the one that the calendar should not use.',
    ]);
  });
}

/** Empty rows, subheadings and footnotes are not periods. A damaged period must never pass for one of them. */
const isPeriod = (row: Row, { cells }: Line): boolean =>
  /^\d+$/.test(row.period.text) ||
  COLUMN_NAMES.filter((column) => /\d/.test(row[column].text)).length > 1 ||
  (cells.join().match(DATE_LIKE)?.length ?? 0) > 2;

function rowsOf(source: Source): Row[] {
  const [header, ...lines] = findHeader(source);
  if (!header) {
    source.at().report(['No row of column headings was found.', `Put these above the dates: ${HEADINGS}.`]);
    return [];
  }
  checkHeader(source, header);
  if (source.problems.length > 0) return [];

  const named = header.cells.map(columnHeaded);
  const rows = lines.flatMap((line) => {
    const cells = COLUMN_NAMES.map((column) => [column, cellAt(source, line, named.indexOf(column))]);
    const row = Object.fromEntries(cells) as Row;
    return isPeriod(row, line) ? [row] : [];
  });
  if (rows.length === 0) {
    source
      .at({ line: header.number, column: 1 })
      .report(['There are no pay periods under these headings.', 'Add one row for each period.']);
  }
  return rows;
}

/** The rows of a spreadsheet's export that hold pay periods, still as text. Problems go to `source`. */
export function readRows(source: Source): Row[] {
  try {
    return rowsOf(source);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    source
      .atOffset(Math.max(0, source.text.lastIndexOf('"')))
      .report(['A quotation mark is opened and never closed.', 'Delete it, or export the file again.']);
    return [];
  }
}
