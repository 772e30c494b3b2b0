import { canonicalLink } from '../lib/addresses';
import { findList } from '../lib/lists';
import { blocks } from '../model/blocks';
import type { BlockUse, Content, Page } from '../model/content';
import type { Data } from '../model/data';
import type { Ground } from '../model/fields';
import type { Lists } from '../model/lists';
import type { Listing, PageView } from '../model/view';
import { crumbsOf } from './crumbs';
import { iconShapes } from './icons';
import { linkTo, pageAt, pagesOfGroup } from './listings';

const RELATED_COUNT = 3;

const listingOf = (page: Page): Listing => {
  const { summary, description, highlights } = page.frontmatter;
  return { ...linkTo(page), group: page.group, summary, description, highlights };
};

const pagesAt = (content: Content, links: string[]): Page[] =>
  links.flatMap((link) => pageAt(content, link) ?? []);

function groundOf({ site }: Content, { frontmatter, group }: Page): Ground {
  const plain = frontmatter.picture || frontmatter.image ? 'paper' : 'sand';
  return frontmatter.hero?.ground ?? site.groups.find(({ name }) => name === group)?.ground ?? plain;
}

function relatedPages(content: Content, page: Page): Page[] {
  if (page.frontmatter.related) return pagesAt(content, page.frontmatter.related);
  if (!content.site.groups.some(({ name, folder }) => name === page.group && folder)) return [];

  const group = pagesOfGroup(content, page.group);
  const place = group.indexOf(page);
  return [...group.slice(place + 1), ...group.slice(0, place)].slice(0, RELATED_COUNT);
}

function pagesListedBy(content: Content, page: Page, { name, attributes }: BlockUse): Page[] {
  if (name !== 'Index') return [];
  if (attributes.group) return pagesOfGroup(content, attributes.group);
  const links = findList(page.frontmatter.links, attributes.list)?.items ?? [];
  return pagesAt(
    content,
    links.map(({ to }) => to),
  );
}

function listingsOf(content: Content, page: Page): Listing[] {
  const shown = new Set(page.blocks.flatMap((use) => pagesListedBy(content, page, use)));
  const listsAll = page.blocks.some(({ name }) => blocks[name].listsAllPages);
  const placeOfGroup = ({ group }: Page): number =>
    content.site.groups.findIndex(({ name }) => name === group);

  return content.pages
    .toSorted((a, b) => placeOfGroup(a) - placeOfGroup(b))
    .flatMap((other) => {
      if (shown.has(other)) return [listingOf(other)];
      return listsAll && !other.frontmatter.noindex ? [{ ...linkTo(other), group: other.group }] : [];
    });
}

function borrowedLists(content: Content, page: Page): Record<string, Lists> {
  const borrowed: Record<string, Lists> = {};
  for (const { name, attributes } of page.blocks) {
    if (!attributes.from) continue;
    const lender = pageAt(content, attributes.from)?.frontmatter;
    const lists = (borrowed[canonicalLink(attributes.from)] ??= {});
    for (const type of Object.values(blocks[name].lists ?? {}))
      Object.assign(lists, { [type]: lender?.[type] });
  }
  return borrowed;
}

function dataFor({ data }: Content, page: Page): Partial<Data> {
  const names = page.blocks.flatMap(({ name }) => blocks[name].data ?? []);
  return Object.fromEntries(names.map((name) => [name, data[name]]));
}

/** Everything that one page shows, and nothing that it does not. */
export function pageView(content: Content, page: Page): PageView {
  const { address, group, frontmatter, images } = page;
  return {
    address,
    group,
    frontmatter,
    images,
    ground: groundOf(content, page),
    opensWithBlock: page.blocks.some(({ name }) => blocks[name].opensPage),
    crumbs: crumbsOf(content, page),
    contents: frontmatter.template === 'document' ? page.headings.filter(({ depth }) => depth === 2) : [],
    related: relatedPages(content, page).map((other) => ({
      ...linkTo(other),
      summary: other.frontmatter.summary ?? other.frontmatter.description,
    })),
    listings: listingsOf(content, page),
    borrowed: borrowedLists(content, page),
    icons: iconShapes(page.icons),
    data: dataFor(content, page),
  };
}
