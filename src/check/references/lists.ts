import { canonicalLink } from '../../lib/canonicalLink';
import { findList } from '../../lib/lists';
import { blocks } from '../../model/blocks';
import { lists, type List, type ListType } from '../../model/lists';
import type { PlacedBlock } from '../body/blocks';
import type { PageFile } from '../page';
import type { Fault } from '../problem';
import { ofKind, ofList, type Field } from '../schema';
import { either, quoted, suggest } from '../wording';
import { draftFault, missingPage, type Destinations } from './links';

/** One list as one block or hero shows it. */
export interface Showing {
  block?: PlacedBlock;
  /** The page whose frontmatter holds the list. */
  owner: PageFile;
  list: List<ListType>;
  /** The list's own fields. */
  fields: Field[];
}

/** What each page shows. Nothing, for a page with a list that was not found. */
export type Showings = Map<PageFile, Showing[] | undefined>;

const LIST_TYPES = Object.keys(lists) as ListType[];

const listsOf = ({ named }: PageFile, type: ListType): List<ListType>[] => named?.[type] ?? [];

function missingList(type: ListType, name: string | undefined, all: List<ListType>[], holder: string): Fault {
  const names = all.flatMap((list) => list.name ?? []);
  if (all.length === 0)
    return [
      `${holder} has no "${type}" list to show.`,
      `Add ${type}: to its settings (see docs/fields.md), or remove this.`,
    ];
  if (name === undefined)
    return [
      `${holder} has several "${type}" lists.`,
      `Choose one with ${either(names.map((each) => `list="${each}"`))}.`,
    ];
  return [
    `${holder} has no "${type}" list called ${quoted(name)}.`,
    names.length > 0 ? suggest(name, names) : `Add name: ${name} to the list.`,
  ];
}

/** Finds the lists that a page's hero and blocks name. `isWhole` is false when one was not found. */
export function resolveLists(
  page: PageFile,
  destinations: Destinations,
): { showings: Showing[]; isWhole: boolean } {
  const showings: Showing[] = [];
  let isWhole = page.body?.isWhole ?? false;

  const show = (owner: PageFile, type: ListType, name?: string, block?: PlacedBlock): Fault | undefined => {
    const all = listsOf(owner, type);
    const list = findList(all, name);
    if (!list) {
      isWhole = false;
      return owner.named && missingList(type, name, all, owner === page ? 'This page' : owner.address);
    }
    showings.push({ block, owner, list, fields: ofList(owner.fields, type, all.indexOf(list)) });
    return undefined;
  };

  const heroStats = page.head?.value?.hero?.stats;
  if (heroStats) page.head?.spotOf(['hero', 'stats']).report(show(page, 'stats', heroStats));

  for (const block of page.body?.blocks.filter(({ isSound }) => isSound) ?? []) {
    const { from, group } = block.attributes;
    const address = from?.startsWith('/') ? canonicalLink(from) : from;
    const owner = address ? destinations.pages.get(address) : page;
    if (address)
      block.spotOf('from').report(owner ? draftFault(owner, page) : missingPage(address, destinations));
    if (!owner) isWhole = false;

    for (const [attribute, type] of Object.entries(blocks[block.name].lists ?? {})) {
      const name = block.attributes[attribute];
      const isWanted = name !== undefined || (attribute === 'list' && !group);
      if (owner && isWanted) block.spotOf(attribute).report(show(owner, type, name, block));
    }
  }
  return { showings, isWhole };
}

/** Lists and further pictures are found by name, so each needs its own. */
export function checkNames({ head, named }: PageFile): void {
  for (const type of [...LIST_TYPES, 'pictures'] as const) {
    const names = named?.[type]?.map(({ name }) => name) ?? [];
    for (const [index, name] of names.entries()) {
      if (name === undefined && (names.length > 1 || type === 'pictures')) {
        head
          ?.spotOf([type, index])
          .report([`This entry of "${type}" has no name for a block to call it by.`, 'Add name: … to it.']);
      } else if (names.indexOf(name) < index) {
        head
          ?.spotOf([type, index])
          .report([`"${type}" already has an entry called "${name}".`, 'Choose another name.']);
      }
    }
  }
}

/** A list or picture that nothing shows is usually one that its writer believes is on the page. */
export function checkAllShown(page: PageFile, shownLists: Set<List<ListType>>): void {
  const { head, fields } = page;
  // Until every setting is sound, the hero may be what shows a list.
  if (!head?.value) return;
  for (const type of LIST_TYPES) {
    for (const [index, list] of listsOf(page, type).entries()) {
      if (shownLists.has(list)) continue;
      const block = Object.entries(blocks).find(([, definition]) => definition.lists?.list === type)?.[0];
      const tag = `<${block}${list.name ? ` list="${list.name}"` : ''} />`;
      head
        ?.spotOf([type, index])
        .report([`No block shows this "${type}" list.`, `Add ${tag} where it belongs, or remove the list.`]);
    }
  }
  const shown = ofKind(fields, 'picture').map(({ value }) => value);
  const names = head.value.pictures?.map(({ name }) => name) ?? [];
  if (!shown.every((name) => names.includes(name))) return;
  for (const [index, name] of names.entries()) {
    if (!name || shown.includes(name)) continue;
    head
      ?.spotOf(['pictures', index])
      .report([
        'No block shows this picture.',
        `Add <Illustration picture="${name}" />, or remove the picture.`,
      ]);
  }
}
