import { templateOf } from '../lib/articles';
import { dayIn } from '../lib/dates';
import { logoAt } from '../lib/logos';
import { blocks } from '../model/blocks';
import type { Content, Page } from '../model/content';
import type { DataFiles } from '../model/data';
import type { FieldKind } from '../model/fields';
import { servicesInUse } from '../model/outside';
import type { Site } from '../model/site';
import { brandOf } from './brand';
import { hasFeed } from './dated';
import type { Inspection } from './inspect';
import { movesAmong, withMoves } from './moves';
import { groupOf, type PageFile } from './page';
import { withLaterParts } from './paging';
import { imageFileOf } from './references/images';
import { ofKind, type Field } from './schema';
import { awaitedAmong, timingOf } from './timing';

function pageOf(page: PageFile, site: Site, { data, showings, moved, logos }: Inspection): Page[] {
  const { source, address, head, body } = page;
  const frontmatter = withMoves(head, moved);
  if (!frontmatter || !body) return [];
  const dataNames = body.blocks.flatMap(({ name }) => blocks[name].data ?? []);
  const fieldSets = [
    page.fields,
    ...dataNames.map((name) => data[name]?.values?.fields ?? []),
    ...(showings.get(page) ?? []).filter(({ owner }) => owner !== page).map(({ fields }) => fields),
  ];
  const shown = (kind: FieldKind): Field[] => fieldSets.flatMap((fields) => ofKind(fields, kind));
  const photos = shown('image').map((image) => {
    const file = imageFileOf(image);
    return [image.spot.source === source ? image.value : file, file];
  });
  const named = new Set(shown('logo').map(({ value }) => value));
  return [
    {
      file: source.file,
      address,
      group: groupOf(source.file, frontmatter, site),
      frontmatter:
        templateOf(frontmatter) === 'article' ? { ...frontmatter, template: 'article' } : frontmatter,
      outline: frontmatter.role && body.outline,
      blocks: body.blocks.map(({ name, attributes }) => ({ name, attributes })),
      headings: body.headings,
      richTexts: Object.fromEntries(
        shown('rich').flatMap(({ value, spans }) => (spans ? [[value, spans]] : [])),
      ),
      icons: [...new Set(shown('icon').map(({ value }) => value))],
      images: Object.fromEntries(photos),
      logos: [...named].map((address) => logoAt(logos, address)),
      moved: movesAmong(shown('link'), moved),
    },
  ];
}

const byOrder = ({ frontmatter: a }: Page, { frontmatter: b }: Page): number =>
  (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE) || a.title.localeCompare(b.title, 'en');

/** What the build shows. There is none while site.yaml or a data file cannot be read. */
export function assemble(inspection: Inspection, drafts: boolean, now = new Date()): Content | undefined {
  const site = withMoves(inspection.site.values, inspection.moved);
  const files = Object.entries(inspection.data).map(([name, { values }]) => [
    name,
    withMoves(values, inspection.moved),
  ]);
  if (!site || !inspection.facts || files.some(([, value]) => value === undefined)) return undefined;

  const today = dayIn(site.timeZone, now);
  const pages = inspection.soundPages
    .filter((page) => drafts || !page.isDraft)
    .flatMap((page) => pageOf(page, site, inspection))
    .map((page) => ({ ...page, timing: timingOf(page.frontmatter, today) }))
    .sort(byOrder);
  const isHeldBack = ({ timing }: Page): boolean => !drafts && timing === 'early';
  const heldBack = pages.filter(isHeldBack);
  const published = pages.filter((page) => !isHeldBack(page));
  return withLaterParts({
    site,
    brand: brandOf(site.brand, inspection.logos),
    facts: inspection.facts,
    pages: published,
    heldBack,
    awaited: awaitedAmong(heldBack, inspection),
    hasFeed: hasFeed(inspection.pages),
    data: {
      ...(Object.fromEntries(files) as DataFiles),
      calendars: inspection.calendars,
      services: site.services,
      servicesInUse: servicesInUse(
        published.flatMap((page) => page.blocks),
        site.services,
      ),
    },
  });
}
