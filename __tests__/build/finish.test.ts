import { stitchSliceForAPage } from 'gatsby/dist/utils/slices/stitching';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { filesIn, htmlFileOf } from '../../src/build/builtPages';
import { finishSite } from '../../src/build/finish';
import { writeGenerated } from '../../src/build/generatedFile';

jest.mock('../../src/build/searchIndex', () => ({ writeSearchIndex: jest.fn() }));
jest.setTimeout(60_000);

const SLICE = '_gatsby/slices/_gatsby-scripts-1.html';
const hashed = (name, digit) => `${name}-${digit.repeat(20)}.js`;
const pageAt = (address, more = {}) => ({
  address,
  frontmatter: { title: 'Title', description: 'Text.', ...more },
});
const PAGES = [pageAt('/'), pageAt('/404/'), pageAt('/about/')];

let root, publicDir;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'finish-'));
  publicDir = join(root, 'public');
});
afterEach(() => rmSync(root, { recursive: true }));

const read = (path) => readFileSync(join(publicDir, path), 'utf8');
const has = (path) => existsSync(join(publicDir, path));
const write = (files) =>
  writeGenerated(
    publicDir,
    Object.entries(files).map(([path, body]) => ({ path, body })),
  );
const rootScripts = () => readdirSync(publicDir).filter((name) => name.endsWith('.js'));
const bootOf = (file) => /src="\/(boot-\w+\.js)"/.exec(read(file))[1];

/** Writes what Gatsby does. `digit` makes every hash, and a warm build renders only some pages. */
async function gatsbyBuild({
  digit = 'a',
  paths = ['/', '/404/', '/404.html', '/about/'],
  rendered = paths,
  more = 0,
} = {}) {
  const bundles = [hashed('webpack-runtime', digit), hashed('app', digit)];
  const chunk = hashed('component---page', digit);
  const chunkMap = JSON.stringify(JSON.stringify(Array(more).fill(chunk)));
  write({
    ...Object.fromEntries([...bundles, chunk, hashed('77', '7')].map((name) => [name, ''])),
    [bundles[0]]: `lazy = { 77: "${'7'.repeat(20)}" }`,
    'webpack.stats.json': JSON.stringify({ assetsByChunkName: { app: bundles, page: [chunk] } }),
    [SLICE]:
      `\n <script\n id="gatsby-chunk-mapping"\n >\n window.___chunkMapping=${chunkMap};\n </script>\n ` +
      `<script>window.___webpackCompilationHash="build${digit}";</script>` +
      bundles.map((name) => `<script src="/${name}" async></script>`).join(''),
  });
  for (const path of rendered) {
    write({
      [`page-data/${path === '/' ? 'index' : path}/page-data.json`]: '{"componentChunkName":"page"}',
      [htmlFileOf(path)]:
        '<html><head><meta charSet="utf-8"/><script type="application/ld+json">{}</script></head>' +
        `<body><div id="___gatsby">Costs $& more</div><script id="gatsby-script-loader">/*<![CDATA[*/window.pagePath="${path}";/*]]>*/</script>` +
        '<slice-start id="_gatsby-scripts-1"></slice-start><slice-end id="_gatsby-scripts-1"></slice-end></body></html>',
    });
  }
  for (const pagePath of paths) await stitchSliceForAPage({ pagePath, publicDir });
}

function finish({ pages = PAGES, services = {}, isPreview = false } = {}) {
  const site = {
    company: { name: 'Acme' },
    footer: { tagline: 'Things.' },
    groups: [],
    services: { siteUrl: 'https://acme.test/', ...services },
  };
  return finishSite({ content: { site, pages }, publicDir, isPreview });
}

describe('the boot step', () => {
  test('leaves every page one script, and other documents alone', async () => {
    await gatsbyBuild();
    const others = { 'job-board/index.html': '<script src="board.js"></script>', 'job-board/board.js': '' };
    write(others);
    await finish();

    for (const [file, path] of [
      ['index.html', '/'],
      ['404.html', '/404.html'],
      ['about/index.html', '/about/'],
    ]) {
      expect(read(file).split('Costs $& more</div>')[1]).toBe(
        `<script src="/${bootOf('index.html')}" async data-page="${path}" data-chunks="/${hashed('component---page', 'a')}"></script></body></html>`,
      );
    }
    expect(read(bootOf('index.html'))).toContain(hashed('app', 'a'));
    for (const [file, body] of Object.entries(others)) expect(read(file)).toBe(body);
  });

  test('writes the same page however many others there are, and however often it runs', async () => {
    const everything = () =>
      filesIn(publicDir)
        .filter((file) => file.includes('.') && statSync(join(publicDir, file)).isFile())
        .map((file) => [file, read(file)]);
    await gatsbyBuild();
    await finish();
    const first = everything();
    await finish();
    expect(everything()).toEqual(first);

    const page = read('about/index.html');
    await gatsbyBuild({ more: 450 });
    await finish();
    expect(read('about/index.html')).toBe(page);
  });

  test.each([[['/about/']], [[]]])(
    'updates every page when a warm build renders only %j',
    async (rendered) => {
      await gatsbyBuild();
      await finish();
      await gatsbyBuild({ digit: 'b', rendered });
      await finish({ services: { contactEndpoint: 'https://desk.test/send' } });

      expect(read(bootOf('index.html'))).toContain('"buildb"');
      expect(bootOf('about/index.html')).toBe(bootOf('index.html'));
      expect(read('index.html').match(/connect-src[^;]*/g)).toEqual(["connect-src 'self' https://desk.test"]);
      expect(rootScripts()).toEqual([
        hashed('77', '7'),
        hashed('app', 'b'),
        bootOf('index.html'),
        hashed('component---page', 'b'),
        expect.stringMatching(/^forward-/),
        hashed('webpack-runtime', 'b'),
      ]);
    },
  );

  test('deletes all trace of a removed page and of its old addresses', async () => {
    await gatsbyBuild();
    await finish({ pages: [...PAGES.slice(0, 2), pageAt('/about/', { redirectFrom: ['/old/'] })] });
    const traces = ['about', 'old', 'page-data/about', 'social/about.png'];
    expect(traces.filter(has)).toEqual(traces);
    await finish({ pages: PAGES.slice(0, 2) });
    expect(traces.filter(has)).toEqual([]);
  });

  test.each([
    [SLICE, '___webpackCompilationHash', '___hash', 'holds other scripts'],
    [SLICE, 'webpack-runtime', 'runtime', "does not load webpack's runtime"],
    ['webpack.stats.json', 'assetsByChunkName', 'assets', 'lacks the expected fields'],
    ['index.html', 'window.pagePath', 'window.path', 'does not end in the expected scripts'],
    ['index.html', '</head>', '<script>go()</script></head>', 'holds a further script'],
    ['index.html', '<meta charSet="utf-8"/>', '', 'has no <meta charset>'],
  ])('stops when, in %s, %s changes', async (file, before, after, fault) => {
    await gatsbyBuild();
    write({ [file]: read(file).replace(before, after) });
    await expect(finish()).rejects.toThrow(new RegExp(`${fault}.*Gatsby has changed its output`));
  });
});

describe('being found', () => {
  const pages = [...PAGES.slice(0, 2), pageAt('/about/', { noindex: true })];
  beforeEach(() => gatsbyBuild());

  test('the sitemap lists only pages that are indexed', async () => {
    await finish({ pages });
    expect(read('sitemap.xml').match(/<loc>.*<\/loc>/g)).toEqual(['<loc>https://acme.test/</loc>']);
    expect(read('robots.txt')).toContain('Sitemap: https://acme.test/sitemap.xml');
    expect(read('_headers')).not.toContain('noindex');
  });

  test('a preview lists nothing, and marks every file noindex', async () => {
    await finish({ isPreview: true });
    expect(read('sitemap.xml') + read('robots.txt')).not.toContain('acme.test');
    expect(read('_headers').split('\n\n')[0]).toMatch(/^\/\*\n.*X-Robots-Tag: noindex/s);
  });

  test('a social image is drawn again only when its words change', async () => {
    const cache = join(root, '.cache/social');
    const drawn = () => readdirSync(cache).map((name) => `${name} ${statSync(join(cache, name)).mtimeMs}`);
    await finish();
    const [before, image] = [drawn(), read('social/about.png')];
    await finish({
      pages: [...PAGES.slice(0, 2), pageAt('/about/', { title: 'Long & <longer> '.repeat(30) })],
    });

    expect(drawn()).toHaveLength(before.length + 1);
    expect(drawn()).toEqual(expect.arrayContaining(before));
    expect(read('social/about.png')).not.toBe(image);
    expect(await sharp(join(publicDir, 'social/about.png')).metadata()).toMatchObject({
      width: 1200,
      height: 630,
    });
  });
});
