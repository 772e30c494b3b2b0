import { expect, hydrated, test } from './support';
import { holdBundles, scrollOffset } from './support/visit';

test.use({ viewport: { width: 390, height: 800 } });

const footerIsLaidOut = (page) =>
  page
    .locator('footer > *')
    .first()
    .evaluate((part) => part.checkVisibility({ contentVisibilityAuto: true }));
const pageHeight = (page) => page.evaluate(() => document.documentElement.scrollHeight);

async function openEarly(page, address) {
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  await page.locator('script[src^="/app-"]').waitFor({ state: 'attached' });
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load().catch(() => {}))));
}

async function openWhole(page, address) {
  await page.goto(address);
  await hydrated(page);
}

test('the foot of a page waits for the first screen, and follows without a scroll', async ({ page }) => {
  const release = await holdBundles(page);
  await openEarly(page, '/');
  expect(await footerIsLaidOut(page)).toBe(false);

  release();
  await expect.poll(() => footerIsLaidOut(page)).toBe(true);
});

test('the first scroll gives the page its true height', async ({ page }) => {
  await openWhole(page, '/');
  const height = await pageHeight(page);
  await page.goto('about:blank');

  await holdBundles(page);
  await openEarly(page, '/');
  expect(await pageHeight(page)).not.toBe(height);
  await page.mouse.wheel(0, 40);
  await expect.poll(() => pageHeight(page)).toBe(height);
});

test('a reload lays out the whole page, and returns to the same place', async ({ page }) => {
  await openWhole(page, '/');
  await page.evaluate(() => scrollTo(0, 2400));
  await page.reload();
  await expect.poll(() => scrollOffset(page)).toBe(2400);

  await page.evaluate(() => scrollTo(0, 0));
  await holdBundles(page);
  await page.reload({ waitUntil: 'domcontentloaded' });
  await expect.poll(() => footerIsLaidOut(page)).toBe(true);
});

test('an anchor is exact before any script has run', async ({ page, allowErrors }) => {
  await openWhole(page, '/');
  const id = await page.locator('main h2[id]').last().getAttribute('id');
  await page.goto(`/#${id}`);
  const [offset, height] = [await scrollOffset(page), await pageHeight(page)];
  await page.goto('about:blank');

  allowErrors(/boot-/);
  await page.route(/\/boot-/, (route) => route.abort());
  await page.goto(`/#${id}`);
  await expect.poll(() => pageHeight(page)).toBe(height);
  await expect.poll(() => scrollOffset(page)).toBe(offset);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('nothing waits', async ({ page }) => {
    await page.goto('/');
    await expect(page.locator('footer')).toHaveCSS('content-visibility', 'visible');
  });
});
