import type { Frontmatter } from '../model/page';
import { readBody, type Body } from './body';
import type { Facts } from './facts';
import { addressOf, nameFault } from './files';
import { frontmatterLength, readFrontmatter } from './frontmatter';
import type { Field, Values } from './schema';
import { readSource, type Source } from './source';

/** As much of one page's file as could be read. */
export interface PageFile {
  source: Source;
  address: string;
  head?: Values<Frontmatter>;
  body?: Body;
  /** From both the frontmatter and the body. */
  fields: Field[];
}

export const isDraft = ({ head }: PageFile): boolean => head?.value?.draft ?? false;

function checkHero({ value, spotOf }: Values<Frontmatter>): void {
  if (value?.picture && value.image) {
    spotOf(['image']).report([
      'The top of a page has room for "picture" or "image", not both.',
      'Remove one of them.',
    ]);
  }
  if (value?.template === 'home' && !value.image) {
    spotOf(['template']).report([
      'The home template needs "image", the still behind its headline.',
      'Add image: with src and alt below it.',
    ]);
  }
}

export function readPage(root: string, file: string, facts: Facts): PageFile {
  const source = readSource(root, file);
  const length = source.problems.length === 0 ? frontmatterLength(source) : undefined;
  const head = length ? readFrontmatter(source, length, facts) : undefined;
  const body = length ? readBody(source, length, facts) : undefined;
  if (head) checkHero(head);
  source.at().report(nameFault(file));
  return {
    source,
    address: addressOf(file),
    head,
    body,
    fields: [...(head?.fields ?? []), ...(body?.fields ?? [])],
  };
}
