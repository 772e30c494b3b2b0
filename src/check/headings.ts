import GithubSlugger from 'github-slugger';
import type { Heading as HeadingNode, Root } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { MAIN_ID } from '../lib/constants';
import { blocks, isBlockName } from '../model/blocks';

export const attributeOf = (element: MdxJsxFlowElement, name: string): string | undefined => {
  const value = element.attributes.find((given) => 'name' in given && given.name === name)?.value;
  return typeof value === 'string' ? value : undefined;
};

/** The ids that a page's blocks put on it. */
export function blockAnchors(tree: Root): string[] {
  const anchors: string[] = [];
  visit(tree, 'mdxJsxFlowElement', (element: MdxJsxFlowElement): void => {
    const id = attributeOf(element, 'id');
    if (id) anchors.push(id);
    if (element.name && isBlockName(element.name)) anchors.push(...(blocks[element.name].anchors ?? []));
  });
  return anchors;
}

/**
 * Each heading's id. The checker and the compiler both ask here, so an anchor that passes the check
 * exists on the page. Ids come from the text as typed, so renaming the company moves no anchor.
 */
export function headingIds(tree: Root): Map<HeadingNode, string> {
  const slugger = new GithubSlugger();
  for (const taken of [MAIN_ID, ...blockAnchors(tree)]) slugger.slug(taken, true);

  const ids = new Map<HeadingNode, string>();
  visit(tree, 'heading', (heading: HeadingNode): void => {
    ids.set(heading, slugger.slug(toString(heading)) || slugger.slug('section'));
  });
  return ids;
}
