import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize } from 'node:v8';
import { READING, SITE_DIR } from './site';

/** The content that was built, so that no test depends on today's wording or page count. */
export const { content, frame } = deserialize(readFileSync(join(SITE_DIR, '..', READING)));
export const { words } = frame;

export const pageAt = (address) => content.pages.find((page) => page.address === address);

/** The pages that use a block, optionally with given attributes. */
export const pagesWith = (name, matches = () => true) =>
  content.pages.filter((page) =>
    page.blocks.some((block) => block.name === name && matches(block.attributes)),
  );
