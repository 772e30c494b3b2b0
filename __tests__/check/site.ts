import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readContent, type ReadingOptions } from '../../src/check';

type Files = Record<string, string | Buffer | null>;

export const SITE_YAML = readFileSync('__tests__/fixtures/site/content/site.yaml', 'utf8');
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** A page whose extra settings start on line 4. With none, its body starts on line 6. */
export const page = (body = '', settings = '') =>
  `---\ntitle: Test\ndescription: A page.\n${settings && `${settings}\n`}---\n\n${body}\n`;

/** Runs `use` on a small site with these files added, or removed where one is null. */
export function withSite<Result>(files: Files, use: (root: string) => Result): Result {
  const root = mkdtempSync(join(tmpdir(), 'content-'));
  try {
    cpSync('__tests__/fixtures/site', root, { recursive: true });
    cpSync('content/data', join(root, 'content/data'), {
      recursive: true,
      filter: (path) => !path.endsWith('.csv'),
    });
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      if (text === null) rmSync(join(root, file));
      else writeFileSync(join(root, file), text);
    }
    return use(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** The data files are the real site's and link to its pages, so their problems count only when a test wrote them. */
export function readAt(root: string, options?: ReadingOptions, files: Files = {}) {
  const reading = readContent(root, options);
  const problems = reading.problems.filter(({ file }) => !file.startsWith('content/data/') || file in files);
  return {
    ...reading,
    problems,
    said: problems.map(
      ({ file, line, column, cause, remedy }) => `${file}:${line}:${column} ${cause} ${remedy}`,
    ),
    pageAt: (address: string) => reading.content?.pages.find((each) => each.address === address),
  };
}

export const read = (files: Files, options?: ReadingOptions) =>
  withSite(files, (root) => readAt(root, options, files));

/** What the check says about one page, as "line:column cause remedy". */
export const saidOf = (text: string | Buffer, files: Files = {}) =>
  read({ 'content/test.mdx': text, ...files }).said.map((line) => line.replace('content/test.mdx:', ''));
