import type { Content, Heading, Table, Text } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Fault } from '../problem';
import type { Source } from '../source';
import { isComment } from './blocks';
import { BRACES, importFault } from './syntax';

/** Markdown that is not quite right is shown as typed, without complaint from the parser. */
const NEAR_MISSES: [RegExp, Fault][] = [
  [
    /(?<!\\)\](\(| \((?=\/|#|https?:|mailto:)|\[)/,
    [
      'This looks like a link or image, but would show as typed.',
      'Write [text](address), with no space between ] and ( or in the address. To show a bracket, write \\].',
    ],
  ],
  [/^#{2,6}[^\s#]/m, ['This heading would show as plain text.', 'Put a space after the # signs.']],
  [
    /(?<!\\)\*\*/,
    [
      'These asterisks would show as typed.',
      'For bold, write **words** with no space just inside the asterisks.',
    ],
  ],
  [
    /^\|? *:?-{3,}:? *\|/m,
    [
      'This table would show as plain text.',
      'Give this row of dashes as many cells as the heading row above it.',
    ],
  ],
];

export function checkText(source: Source, { position }: Text): void {
  const start = position?.start.offset ?? 0;
  const typed = source.text.slice(start, position?.end.offset ?? 0);
  for (const [pattern, fault] of NEAR_MISSES) {
    const index = typed.search(pattern);
    if (index >= 0) source.atOffset(start + index).report(fault);
  }
}

export function checkTable(source: Source, { children: [head, ...rows] }: Table): void {
  const columns = head?.children ?? [];
  for (const cell of columns.filter((column) => !toString(column).trim())) {
    source
      .at(cell.position?.start)
      .report(['This column has no heading.', 'Give it one: screen readers announce it with each cell.']);
  }
  for (const row of rows.filter(({ children }) => children.length > columns.length)) {
    source
      .at(row.position?.start)
      .report([
        'This row has more cells than the table has columns, so the last would be lost.',
        'Remove a cell. To show a | inside one, write \\|.',
      ]);
  }
}

export function headingFault(heading: Heading, previousDepth: number): Fault | undefined {
  if (heading.depth === 1)
    return ["A page's one main heading comes from its title.", 'Use ## here, or set headline under hero.'];
  if (!toString(heading).trim()) return ['This heading is empty.', 'Give it words, or delete it.'];
  if (heading.depth <= previousDepth + 1) return undefined;
  return [
    'This heading skips a level, which loses people who use a screen reader.',
    `Use ${'#'.repeat(previousDepth + 1)} here.`,
  ];
}

/** What is wrong with a node, judged by itself. */
export function proseFault(source: Source, node: Content): Fault | undefined {
  switch (node.type) {
    case 'mdxjsEsm':
      return importFault(node.value);
    case 'mdxFlowExpression':
    case 'mdxTextExpression':
      if (isComment(node)) return undefined;
      return /^[\w\s]*$/.test(node.value)
        ? BRACES
        : ['Expressions are not allowed: a page cannot hold code.', BRACES[1]];
    case 'definition':
      return [
        'Links and images that refer to a definition elsewhere do not work here.',
        'Write the address in place: [text](/address/).',
      ];
    case 'footnoteDefinition':
      return [
        'Footnotes do not work here.',
        'Put the note in the sentence, or below it between <small> and </small>.',
      ];
    case 'listItem':
      if (typeof node.checked !== 'boolean') return undefined;
      return ['Tick boxes do not work here.', 'Use a plain list, or <Checklist /> for ticked lines.'];
    case 'link':
      if (!node.url) return ['This link has no address.', 'Put one between ( and ).'];
      return toString(node).trim() ? undefined : ['This link has no words.', 'Put them between [ and ].'];
    case 'image':
      if (node.alt?.trim()) return undefined;
      return [
        'This image has no description for people who cannot see it.',
        'Say what it shows between ![ and ].',
      ];
    case 'break':
      if (!source.lines[(node.position?.start.line ?? 0) - 1]?.endsWith(' ')) return undefined;
      return [
        'The spaces at the end of this line would break the line on the page.',
        'Delete them. For a line break, write <br />.',
      ];
    default:
      return undefined;
  }
}
