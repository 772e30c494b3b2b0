import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Holds the site as built with test settings, and the content that it was built from. */
export const TEST_PROJECT = '.test-site';
export const SITE_DIR = process.env.TEST_SITE_DIR ?? join(TEST_PROJECT, 'public');

/** Beside a built site, so that its content is not read again by each of Playwright's workers. */
export const READING = 'reading.v8';

/** The address of a page in __tests__/fixtures/test-pages. */
export const testPage = (name) => `/test-pages/${name}/`;

/** Each checkout has a port of its own, so that two can run their tests at once. */
const checkoutPort = 20_000 + (createHash('sha256').update(process.cwd()).digest().readUInt16BE() % 10_000);
export const PORT = Number(process.env.TEST_PORT ?? checkoutPort);
export const ORIGIN = `http://127.0.0.1:${PORT}`;

export const readBuilt = (path) => readFileSync(join(SITE_DIR, path.replace(/\/$/, '/index.html')), 'utf8');

/** The address of every file in the build, such as /robots.txt. */
export function builtFiles() {
  if (!existsSync(SITE_DIR))
    throw new Error(`There is no site in ${SITE_DIR}. Run "npm run test:build" first.`);
  return readdirSync(SITE_DIR, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name).slice(join(SITE_DIR, '.').length).replaceAll('\\', '/'),
    )
    .sort();
}

/** The address of every page that Gatsby rendered, /404/ included. */
export const builtPages = () =>
  builtFiles()
    .filter((file) => file.endsWith('/index.html') && readBuilt(file).includes('id="___gatsby"'))
    .map((file) => file.replace(/index\.html$/, ''));
