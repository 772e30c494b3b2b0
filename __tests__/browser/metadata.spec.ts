import { formatterFactory, HtmlValidate, metadataHelper } from 'html-validate';
import { join } from 'node:path';
import sharp from 'sharp';
import { builtFiles, expect, pages, readBuilt, SITE_DIR, test, testPage } from './support';
import { frame, pageAt } from './support/siteContent';

const full = (address) => new URL(address, frame.siteUrl).href;

/** Runs in the browser, on some HTML. Each tag is a list, so a duplicate shows. */
function readHead(html) {
  const root = new DOMParser().parseFromString(html, 'text/html');
  const all = (selector, property) => [...root.querySelectorAll(selector)].map((tag) => tag[property]);
  return {
    lang: root.documentElement.lang,
    title: all('head title', 'textContent'),
    description: all('meta[name=description]', 'content'),
    robots: all('meta[name=robots]', 'content'),
    canonical: all('link[rel=canonical]', 'href'),
    url: all('meta[property="og:url"]', 'content'),
    image: all('meta[property="og:image"]', 'content'),
    data: all('script[type="application/ld+json"]', 'textContent').map((json) => JSON.parse(json)),
  };
}

async function sizeOf(address) {
  const { width, height } = await sharp(join(SITE_DIR, new URL(full(address)).pathname)).metadata();
  return `${width}x${height}`;
}

test('every page describes itself, and the sitemap lists those to index', async ({ page }) => {
  const indexed = [];
  for (const address of pages) {
    const { title, description, noindex } = pageAt(address).frontmatter;
    const isHidden = noindex || address === '/404/';
    const head = await page.evaluate(readHead, readBuilt(address));
    expect(head, address).toMatchObject({
      lang: 'en-US',
      title: [expect.stringContaining(title)],
      description: [description],
      robots: isHidden ? ['noindex'] : [],
      canonical: address === '/404/' ? [] : [full(address)],
      url: [full(address)],
      data: [{ '@graph': expect.arrayContaining([expect.objectContaining({ name: frame.company.name })]) }],
    });
    expect(await sizeOf(head.image[0]), address).toBe('1200x630');
    if (!isHidden) indexed.push(full(address));
  }
  expect(
    readBuilt('/sitemap.xml')
      .match(/(?<=<loc>)[^<]+/g)
      .sort(),
  ).toEqual(indexed.sort());
  expect(readBuilt('/robots.txt')).toContain(`Sitemap: ${full('/sitemap.xml')}`);
});

test('every page is valid HTML', async () => {
  test.slow();
  // The standard lets these two kinds of link block rendering. This validator is older than the second.
  const blocking = { allowed: metadataHelper.allowedIfAttributeHasValue('rel', ['stylesheet', 'expect']) };
  const validator = new HtmlValidate({
    root: true,
    extends: ['html-validate:standard'],
    elements: ['html5', { link: { attributes: { blocking } } }],
  });
  const documents = builtFiles().filter((file) => file.endsWith('.html') && !file.startsWith('/_gatsby/'));
  expect(documents.length).toBeGreaterThan(pages.length);
  for (const file of documents) {
    const { results } = await validator.validateString(readBuilt(file), file);
    expect.soft(formatterFactory('text')(results).trim()).toBe('');
  }
});

test('the icons are there at the sizes that they claim', async ({ page }) => {
  await page.goto('/');
  for (const { src, sizes } of JSON.parse(readBuilt('/manifest.webmanifest')).icons) {
    expect(await sizeOf(src)).toBe(sizes);
  }
  const linked = await page.locator('link[rel*=icon]').evaluateAll((links) => links.map(({ href }) => href));
  // Playwright drops any request whose address ends in favicon.ico.
  for (const src of [...linked, '/favicon.ico?test']) {
    await expect(
      page.evaluate((src) => Object.assign(new Image(), { src }).decode(), src),
      src,
    ).resolves.toBeUndefined();
  }
});

test('a title that holds </script> stays text', async ({ page }) => {
  const title = 'Tags like </script><b> & "&amp;"';
  const head = await page.evaluate(readHead, readBuilt(testPage('plain')));
  expect(head.title).toEqual([`${title} | ${frame.company.name}`]);
  const trail = head.data[0]['@graph'].find((thing) => thing['@type'] === 'BreadcrumbList');
  expect(trail.itemListElement.at(-1).name).toBe(title);
});
