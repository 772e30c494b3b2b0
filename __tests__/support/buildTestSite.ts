import { cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { readContent } from '../../src/check';
import { diskFiles } from '../../src/check/disk';
import { buildSite, copyProject } from '../../src/cli/projectCopy';
import { frameOf } from '../../src/view/frame';
import { READING } from '../browser/support/site';

/** Webpack's cache holds absolute paths, so builds can share it only by taking turns in one folder. */
const WORKSHOP = '.test-site/workshop';

/**
 * Builds the content/ and static/ of `source`, once `arrange` has changed a copy of them. Leaves that copy,
 * its public/ and what the check read of it in `target`. Returns that content.
 */
export function buildTestSite({ source = '.', arrange, settings = {}, target }) {
  const remove = (root, folder) => rmSync(join(root, folder), { recursive: true, force: true });
  copyProject(WORKSHOP);
  // Without public/, Gatsby forgets all but the code that it has compiled, so no site leaks into the next.
  for (const folder of ['content', 'static', 'public']) remove(WORKSHOP, folder);
  // With new times, as webpack takes two files of the same name and time for one.
  for (const folder of ['content', 'static'])
    cpSync(join(source, folder), join(WORKSHOP, folder), { recursive: true });

  arrange(WORKSHOP);
  buildSite(WORKSHOP, { NODE_ENV: 'production', GATSBY_PREVIEW: 'false', ...settings });

  mkdirSync(target, { recursive: true });
  for (const folder of ['content', 'static', 'public']) {
    remove(target, folder);
    renameSync(join(WORKSHOP, folder), join(target, folder));
  }
  const { content } = readContent(diskFiles(target));
  writeFileSync(join(target, READING), serialize({ content, frame: frameOf(content) }));
  return content;
}
