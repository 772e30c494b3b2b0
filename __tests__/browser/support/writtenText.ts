import { fromMarkdown } from 'mdast-util-from-markdown';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { visit } from 'unist-util-visit';
import { canonicalLink } from '../../../src/lib/canonicalLink';
import { blocks } from '../../../src/model/blocks';
import { SITE_DIR } from './site';
import { pageAt } from './siteContent';

/** Read as plain Markdown, so that a fault in the site's own reader cannot hide here too. */
function proseOf({ file }) {
  const body = readFileSync(join(SITE_DIR, '..', file), 'utf8')
    .replace(/^\s*---.*?\n---/s, '')
    .replace(/\{\/\*.*?\*\/\}/gs, '');
  const texts = [];
  visit(fromMarkdown(body), 'text', ({ value }) => void texts.push(value));
  return texts;
}

/** The leading words of each item that the page's blocks show. */
function itemsOf(page) {
  return page.blocks.flatMap(({ name, attributes }) => {
    const type = blocks[name].lists?.list;
    if (!type || type === 'links') return [];
    const lists = (attributes.from ? pageAt(canonicalLink(attributes.from)) : page).frontmatter[type];
    const { items } = lists.find((list) => list.name === attributes.list) ?? lists[0];
    return items.map((item) => item.title ?? item.label ?? item.name ?? item.quote ?? item);
  });
}

const lettersOf = (text) => text.toLowerCase().replace(/\P{L}/gu, '');

/** Runs of plain words, without the $names, marks and pasted bullets that publishing changes. */
const phrasesOf = (text) =>
  text
    .replace(/^\s*\S\s/gm, '\n')
    .split(/\$\w+|[^\p{L} ]/u)
    .filter(lettersOf);

/** What a page's writer wrote and `shown` does not hold. */
export function missingFrom(shown, page) {
  const letters = lettersOf(shown);
  return [...proseOf(page), ...itemsOf(page)]
    .flatMap(phrasesOf)
    .filter((phrase) => !letters.includes(lettersOf(phrase)));
}
