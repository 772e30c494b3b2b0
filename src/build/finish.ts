import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../model/content';
import { prepareBoot, removeStaleScripts, withBoot } from './boot';
import { htmlFileOf, pagePaths, readPage, removeStalePages } from './builtPages';
import { writeGenerated } from './generatedFile';
import { headersFile } from './host/headers';
import { securityPolicy, withPolicy } from './host/policy';
import { redirectFiles } from './host/redirects';
import { iconFiles } from './appIcons';
import { writeSearchIndex } from './searchIndex';
import { crawlerFiles } from './sitemap';
import { writeSocialImages } from './social';

interface Build {
  content: Content;
  publicDir: string;
  isPreview: boolean;
}

/** Turns Gatsby's output into the site that is deployed. Running it again changes nothing. */
export async function finishSite({ content, publicDir, isPreview }: Build): Promise<void> {
  const paths = pagePaths(content);
  removeStalePages(publicDir, paths);
  // Gatsby copies in this library for third-party scripts whether or not it is used.
  rmSync(join(publicDir, '~partytown'), { recursive: true, force: true });

  const boot = prepareBoot(publicDir);
  const policy = securityPolicy(content.site.services);
  const pages = paths.map((path) => ({
    path: htmlFileOf(path),
    body: withPolicy(withBoot(readPage(publicDir, path), path, boot), path, policy),
  }));
  const added = [
    boot.file,
    ...redirectFiles(content),
    ...crawlerFiles(content, isPreview),
    ...(await iconFiles(content)),
  ];
  writeGenerated(publicDir, [...pages, ...added]);

  const scripts = removeStaleScripts(publicDir, boot.compilation, added);
  writeGenerated(publicDir, [headersFile(scripts, isPreview)]);

  await writeSocialImages(content, publicDir, join(publicDir, '../.cache/social'));
  await writeSearchIndex({ content, publicDir });
}
