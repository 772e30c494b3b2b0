import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { writeGenerated } from '../../src/build/generatedFile';

const HTML = `<html lang="en"><body><header>Menu</header>
  <main><h1>Headline</h1><p>Body text.</p><p data-pagefind-ignore="">Related</p></main></body></html>`;

const page = (name, frontmatter = {}) => ({
  address: `/${name}/`,
  frontmatter: { title: name, description: 'About it.', ...frontmatter },
});

const publicDir = mkdtempSync(join(tmpdir(), 'search-'));
afterAll(() => rmSync(publicDir, { recursive: true }));

/** Indexes the pages and returns what the index holds. Pagefind is an ES module that Jest cannot load. */
function index(pages) {
  writeGenerated(
    publicDir,
    pages.map(({ address }) => ({ path: `${address}index.html`, body: HTML })),
  );
  const script = `require('./src/build/searchIndex.ts').writeSearchIndex(JSON.parse(process.argv[1]))`;
  execFileSync(process.execPath, [
    '--import',
    'tsx',
    '-e',
    script,
    JSON.stringify({ content: { pages }, publicDir }),
  ]);

  const folder = join(publicDir, 'pagefind/fragment');
  return readdirSync(folder).map((file) =>
    JSON.parse(String(gunzipSync(readFileSync(join(folder, file)))).replace(/^[^{]+/, '')),
  );
}

test('the index holds the main text, title and keywords of published pages, and nothing else', () => {
  index([page('retired')]);
  const title = 'R&D "$&" </main>';
  const pages = [
    page('kept', { title, keywords: ['one', 'two'] }),
    page('hidden', { noindex: true }),
    page('early', { draft: true }),
  ];
  expect(index(pages)).toMatchObject([
    { url: '/kept/', content: 'Headline. Body text.', meta: { title, keywords: 'one, two' } },
  ]);
}, 30_000);
