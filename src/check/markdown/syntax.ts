import { blocks, isBlockName } from '../../model/blocks';
import type { Fault } from '../problem';
import { shorten } from '../wording';
import { unknownTag } from './html';
import { Slip } from './slip';

/** What the MDX parser throws. */
export interface MdxError {
  reason: string;
  source: string;
  position?: { start: { offset?: number } };
}

const TAG = /^<\/?[A-Z][^<>]*?(?:>|(?=\n\n|$))|^<\/?[a-z][^<>\n]*>/s;

export const BRACES: Fault = [
  'Curly braces mark code, and a page cannot hold code.',
  'To show a brace, write \\{. For a company fact, write its $name, such as $company. For a note, write {/* … */}.',
];

const OPEN_NOTE: Fault = ['This note is never closed.', 'End it with */}.'];

export const IMPORT: Fault = [
  'Imports are not allowed, nor are exports: a page cannot hold code.',
  'Delete this line. Every block works without one. If it is a sentence, capitalize its first word.',
];

function blockTagFault(name: string, tag: string, ending: string): Fault {
  const example = 'as in label="Get started".';
  if (/=\s*[“”‘’]|="[^"]*”[^"]*$/.test(tag))
    return [`<${name}> has curly quotes around a value.`, `Use straight quotes, ${example}`];
  if (tag.split('"').length % 2 === 0) {
    return [
      `A quote in <${name}> is never closed.`,
      `Put a straight quote at each end of the value, ${example}`,
    ];
  }
  if (/=\s*[^\s"'{]/.test(tag.replace(/"[^"]*"/g, '""'))) {
    return [`A value in <${name}> has no quotes around it.`, `Put it in straight quotes, ${example}`];
  }
  if (!tag.includes('>')) return [`<${name} is never finished.`, `End it with ${ending}.`];
  return [
    `The attributes of <${name}> cannot be read.`,
    'Write each as name="value", with only spaces between them. Inside a value, use curly quotes or &quot;.',
  ];
}

function tagFault(tag: string): Fault {
  const [, name = ''] = /^<\/?(\w+)/.exec(tag) ?? [];
  if (isBlockName(name)) return blockTagFault(name, tag, blocks[name].holds ? '>' : '/>');
  return tag.endsWith('>')
    ? (unknownTag(name) ?? [`<${name}> takes no attributes.`, 'Remove them.'])
    : ['A < is read as the start of a tag.', 'Write \\< to show it, or use words such as "less than".'];
}

function unclosedFault(name: string, inParagraph: boolean): Fault {
  if (!isBlockName(name)) {
    return (
      unknownTag(name) ?? [`<${name}> is never closed.`, `Close it with </${name}> in the same paragraph.`]
    );
  }
  if (!blocks[name].holds) return [`<${name}> is never closed.`, `End it with />, as in <${name} />.`];
  return inParagraph
    ? [
        `<${name}> or its closing tag shares a line with text.`,
        `Put <${name}> and </${name}> on lines of their own.`,
      ]
    : [`<${name}> is never closed.`, `Add </${name}> on a line of its own, after what it holds.`];
}

/** The parser reports where it gave up. The slip is where the tag, brace or line began. */
export function explain({ reason, source, position }: MdxError, text: string): Slip {
  const stop = position?.start.offset ?? text.length;
  const slip = (offset: number, extent: RegExp, fault: (typed: string) => Fault): Slip => {
    const typed = extent.exec(text.slice(offset))?.[0] ?? text.charAt(offset);
    return new Slip(fault(typed), offset, typed.length);
  };
  const lastBefore = (pattern: RegExp, end = stop): number | undefined =>
    [...text.matchAll(pattern)].findLast(({ index }) => index <= end)?.index;

  if (source.endsWith('-esm')) return slip(lastBefore(/^(im|ex)port /gm) ?? stop, /^.*/, () => IMPORT);
  if (source.endsWith('-expression')) {
    const brace = lastBefore(/(?<!\\)\{(?!\/\*.*\*\/\})/g) ?? stop;
    const fault = text.startsWith('{/*', brace) ? OPEN_NOTE : BRACES;
    return slip(brace, /^\{[^\n{}]*\}/, () => fault);
  }

  const [, name, line, column] = /closing tag for `<(.*?)>` \((\d+):(\d+)/.exec(reason) ?? [];
  const closed = /^Unexpected closing tag `<\/(\w+)>/.exec(reason)?.[1];
  const times = (tag: string): number => text.split(new RegExp(`${tag}\\b`)).length;
  const isSpare = closed && times(`</${closed}`) > times(`<${closed}`);
  if (name !== undefined && !isSpare) {
    const above = text.split('\n', Number(line) - 1);
    const offset = above.reduce((sum, { length }) => sum + length + 1, Number(column) - 1);
    return slip(offset, TAG, () => unclosedFault(name, reason.includes('`paragraph`')));
  }
  if (source === 'mdast-util-mdx-jsx') {
    return slip(lastBefore(/<\//g) ?? stop, TAG, (tag) => [
      `${shorten(tag)} does not match an opening tag.`,
      'Put it on a line of its own below its opening tag, or delete it.',
    ]);
  }
  // A quote that is left open runs on into the next tag, and the parser stops there.
  const openQuote = lastBefore(/<[A-Z][^"<\n]*("[^"\n]*"[^"<\n]*)*"[^"\n]*>[ \t]*$/gm);
  return slip(openQuote ?? lastBefore(/(?<!\\)<(?=\/?[a-z])/gi, stop - 1) ?? stop, TAG, tagFault);
}
