import { statSync } from 'node:fs';
import { join } from 'node:path';
import { BUDGETS, firstView, tooEarly, weightOf } from '../../src/cli/benchmark/firstView';
import { expect, hydrated, pages, SITE_DIR, test } from './support';
import { pageAt, pagesWith } from './support/siteContent';

// The style guide shows every block at once, for writers.
const styleGuides = pagesWith('StyleGuide').map(({ address }) => address);

for (const address of pages.filter((page) => !styleGuides.includes(page))) {
  test(`${address} is within its budgets`, async ({ page }) => {
    const downloads = await firstView(page, SITE_DIR, address);
    const listing = downloads.map(({ path, kB }) => `${kB.toFixed(1)} kB ${path}`).join('\n');

    expect(downloads.map(({ kind }) => kind)).toContain('script');
    expect.soft(tooEarly(downloads), 'fetched before first paint').toEqual([]);
    expect
      .soft(weightOf(downloads, 'script'), `scripts, of:\n${listing}`)
      .toBeLessThanOrEqual(BUDGETS.scripts);
    expect
      .soft(weightOf(downloads, 'rest'), `all but scripts, of:\n${listing}`)
      .toBeLessThanOrEqual(address === '/' ? BUDGETS.restOfHome : BUDGETS.rest);
  });
}

test('the hero video is within its budget', () => {
  const video = pageAt('/').frontmatter.hero?.video;
  test.skip(!video, 'The home page has no video.');
  expect(statSync(join(SITE_DIR, video)).size / 1000).toBeLessThan(BUDGETS.video);
});

test('another page is fetched when its link is pointed at, and not before', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(/\/page-data(\/.*\/)page-data\.json/.exec(request.url())?.slice(1) ?? [])),
  );
  await page.clock.install();
  await page.goto('/');
  await hydrated(page);
  const link = page.locator('footer a[href^="/"]:not([href="/"])').first();
  await link.scrollIntoViewIfNeeded();
  await page.waitForLoadState('networkidle');
  await page.clock.runFor(10_000);

  await link.hover();
  await expect.poll(() => fetched).toEqual(['/index/', await link.getAttribute('href')]);
});

// One loose selector after a :has(), such as `:has(…) > :last-child`, is enough to restyle everything.
test('opening a menu restyles little besides the menu', async ({ browser, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await hydrated(page);
  await page.waitForLoadState('networkidle');

  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.locator('header nav [popovertarget]').first().click();
  await expect(page.locator(':popover-open')).toBeVisible();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));

  const counts = traceEvents.flatMap(
    ({ name, args }) => (name === 'UpdateLayoutTree' && args.elementCount) || [],
  );
  expect(counts).not.toEqual([]);
  expect(Math.max(...counts)).toBeLessThan((await page.locator('body *').count()) / 2);
});
