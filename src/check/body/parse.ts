import type { Content, Parent, Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { blocks, isBlockName } from '../../model/blocks';
import { DEEPEST, runawayOffset, TOO_DEEP } from '../nesting';
import type { Source } from '../source';
import { explain, type MdxError } from './syntax';

const MOST_SLIPS = 20;
/** Each slip costs another parse, so a very long page has fewer reported at a time. */
const MOST_CHARACTERS_PARSED = 300_000;

/** The syntax that the build compiles, without the compiler, which is slow to load. */
const parser = unified().use(remarkParse).use(remarkMdx).use(remarkGfm);

const isBlank = (node: Content): boolean => node.type === 'text' && /^[ \t\n]+$/.test(node.value);
const blankOut = (typed: string): string => typed.replace(/[^\n]/g, ' ');

/** The compiler lifts tags out of a paragraph that holds nothing else, so the checker does too. */
function lift(node: Content): Content[] {
  if (node.type !== 'paragraph') return [node];
  const children = node.children.filter((child) => !isBlank(child));
  if (!children.every(({ type }) => type === 'mdxJsxTextElement' || type === 'mdxTextExpression'))
    return [node];
  return children.map((child) => ({ ...child, type: child.type.replace('Text', 'Flow') }) as Content);
}

/** Lifts every such paragraph, and returns a node that lies too deep, if there is one. */
function settle(parent: Parent, depth = 0): Parent | undefined {
  if (depth > DEEPEST) return parent;
  parent.children = parent.children.flatMap(lift);
  for (const child of parent.children) {
    const tooDeep = 'children' in child && settle(child, depth + 1);
    if (tooDeep) return tooDeep;
  }
  return undefined;
}

export interface ParsedBody {
  tree: Root;
  /** False when slips were blanked out, so that blocks may be missing from the tree. */
  isWhole: boolean;
}

/** Parses the lines after the frontmatter. Positions in the tree are positions in the file. */
export function parseBody(source: Source, skippedLines: number): ParsedBody | undefined {
  const start = source.lines.slice(0, skippedLines).join('\n').length;
  const body = source.text.slice(start);
  const runaway = runawayOffset(body);
  if (runaway !== undefined) {
    source.atOffset(start + runaway).report(TOO_DEEP);
    return undefined;
  }

  let text = blankOut(source.text.slice(0, start)) + body;
  for (let slips = 0; slips < Math.min(MOST_SLIPS, MOST_CHARACTERS_PARSED / text.length); slips += 1) {
    try {
      const tree = parser.parse(text);
      const tooDeep = settle(tree);
      if (!tooDeep) return { tree, isWhole: slips === 0 };
      source.at(tooDeep.position?.start).report(TOO_DEEP);
      break;
    } catch (error) {
      if (error instanceof RangeError) {
        source.atOffset(start + 1).report(TOO_DEEP);
        break;
      }
      const { offset, length, fault } = explain(error as MdxError, text);
      source.atOffset(offset).report(fault);

      // Without one of its two tags, the other and what they hold would be reported as well.
      const typed = text.slice(offset, offset + length);
      const [, slash, name] = /^<(\/?)(\w+)/.exec(typed) ?? [];
      if (name && isBlockName(name) && blocks[name].holds) break;
      if (name && !typed.endsWith('/>') && text.includes(slash ? `<${name}` : `</${name}>`)) break;
      text = text.slice(0, offset) + blankOut(typed) + text.slice(offset + length);
    }
  }
  return undefined;
}
