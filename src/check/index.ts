import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Root } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';
import { toString } from 'mdast-util-to-string';
import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import remarkGfm from 'remark-gfm';
import { visit } from 'unist-util-visit';
import { parse } from 'yaml';
import type { z } from 'zod';
import { fillFacts } from '../lib/facts';
import { blocks, isBlockName } from '../model/blocks';
import type { BlockUse, Content, Page } from '../model/content';
import { dataFiles, type Data } from '../model/data';
import { frontmatter as pageSchema } from '../model/page';
import { SERVICE_VARIABLES } from '../model/services';
import { site as siteSchema } from '../model/site';
import { headingIds } from './headings';
import type { Problem } from './problem';
import { walk } from './schema/walk';
import { readSource, Source, START } from './source';

export { formatProblems, type Problem } from './problem';

export interface Reading {
  content?: Content;
  problems: Problem[];
}

export const addressOf = (file: string): string =>
  file.replace(/^content/, '').replace(/(\/index)?\.mdx?$/, '/');

export function readContent(
  root: string,
  options: { drafts?: boolean; env?: NodeJS.ProcessEnv } = {},
): Reading {
  const problems: Problem[] = [];
  const icons = new Map<string, string[]>();
  let facts: Record<string, string> = {};
  const attempt = <T>(file: string, step: (text: string) => T): T | undefined => {
    try {
      return step(readSource(root, file).text);
    } catch (error) {
      const message = (error as Error).message.replace(/\s+/g, ' ');
      problems.push(new Source(file).problemAt(START, [message, '']));
    }
  };
  const typed = <S extends z.ZodType>(key: string, schema: S, text: string): z.output<S> => {
    const raw = parse(text, (_, v) => (typeof v === 'string' ? fillFacts(v, facts) : v), {
      schema: 'failsafe',
    });
    icons.set(
      key,
      [...walk(schema, raw)].filter((p) => p.kind === 'icon').map((p) => String(p.value)),
    );
    return schema.parse(raw);
  };
  const site = attempt('content/site.yaml', (text) => {
    const { company, links } = parse(text, { schema: 'failsafe' });
    facts = { ...company, company: company.name, ...links };
    return typed('site', siteSchema, text);
  });
  const files = Object.entries(dataFiles).map(([name, schema]) => [
    name,
    attempt(`content/data/${name}.yaml`, (text) => typed(name, schema, text)),
  ]);
  if (!site || problems.length) return { problems };
  for (const [key, variable] of Object.entries(SERVICE_VARIABLES)) {
    if (options.env?.[variable]) Object.assign(site.services, { [key]: options.env[variable] });
  }
  const processor = unified().use(remarkParse).use(remarkMdx).use(remarkGfm);
  const pages: Page[] = [];
  for (const name of readdirSync(join(root, 'content'), { recursive: true, encoding: 'utf8' })) {
    const file = `content/${name}`;
    if (!/\.mdx?$/.test(file)) continue;
    attempt(file, (text) => {
      const [, head = '', body = ''] = /^---\n(.*?)\n---(.*)$/s.exec(text) ?? [];
      const address = addressOf(file);
      const frontmatter = typed(address, pageSchema, head);
      const tree = processor.parse(body) as Root;
      const used: BlockUse[] = [];
      const images: Record<string, string> = {};
      const addImage = (src: string): void => {
        images[src] = posix.join(src.startsWith('/') ? 'content' : posix.dirname(file), src);
      };
      if (frontmatter.image) addImage(frontmatter.image.src);
      visit(tree, 'image', ({ url }) => addImage(url));
      visit(tree, 'mdxJsxFlowElement', ({ name, attributes }: MdxJsxFlowElement) => {
        if (!name || !isBlockName(name)) return;
        const given = attributes.map((a) => ['name' in a ? a.name : '', fillFacts(String(a.value), facts)]);
        blocks[name].attributes.parse(Object.fromEntries(given));
        used.push({ name, attributes: Object.fromEntries(given) });
      });
      const byFolder = /\/index\./.test(file)
        ? undefined
        : site.groups.find((g) => g.folder === posix.dirname(name));
      const group = frontmatter.group === 'none' ? undefined : (frontmatter.group ?? byFolder?.name);
      const headings = [...headingIds(tree)].map(([node, id]) => ({
        id,
        depth: node.depth,
        text: fillFacts(toString(node), facts),
      }));
      if (frontmatter.draft && !options.drafts) return;
      pages.push({ file, address, group, frontmatter, blocks: used, headings, icons: [], images });
    });
  }
  for (const page of pages) {
    const keys = [
      page.address,
      ...page.blocks.flatMap((b) => [b.attributes.from ?? '', ...(blocks[b.name].data ?? [])]),
    ];
    page.icons = [
      ...new Set([
        ...keys.flatMap((k) => icons.get(k) ?? []),
        ...page.blocks.flatMap((b) => b.attributes.icon ?? []),
      ]),
    ];
  }
  pages.sort(
    (a, b) =>
      (a.frontmatter.order ?? 1e9) - (b.frontmatter.order ?? 1e9) ||
      a.frontmatter.title.localeCompare(b.frontmatter.title),
  );
  const data = { ...Object.fromEntries(files), calendars: [], services: site.services } as Data;
  return { content: { site, facts, pages, data }, problems };
}
