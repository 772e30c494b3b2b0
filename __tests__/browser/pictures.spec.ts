import { VIDEO_START_DELAY } from '../../src/lib/constants';
import { expect, hydrated, test } from './support';
import { content } from './support/siteContent';
import { holdBundles } from './support/visit';

const { pages, data } = content;
const { words } = data;
const filmed = pages.find(({ frontmatter }) => frontmatter.template === 'home' && frontmatter.hero?.video);

test.describe('the home video', () => {
  test.skip(!filmed, 'No page has one.');

  const isPlaying = (page) =>
    page.locator('video').evaluate((video) => !video.paused && video.currentTime > 0);

  test('waits for scripts, then plays, and can be paused', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const request = page.waitForRequest(`**${filmed.frontmatter.hero.video}`);
    await page.goto(filmed.address);
    const firstPaint = await page.waitForFunction(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      return paint && performance.timeOrigin + paint.startTime;
    });
    await (await request).response();
    expect((await request).timing().startTime).toBeGreaterThan(await firstPaint.jsonValue());

    await expect.poll(() => isPlaying(page)).toBe(true);
    await page.getByRole('button', { name: words.pauseVideo }).click();
    await expect.poll(() => isPlaying(page)).toBe(false);
    await expect(page.getByRole('button', { name: words.playVideo })).toBeFocused();
  });

  test('plays when asked to before the scripts arrive', async ({ page }) => {
    const release = await holdBundles(page);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto(filmed.address, { waitUntil: 'commit' });
    await page.locator('script[src^="/app-"]').waitFor({ state: 'attached' });
    await page.getByRole('button', { name: words.playVideo }).click();
    release();
    await hydrated(page);
    await expect.poll(() => isPlaying(page)).toBe(true);
  });

  const preferences = {
    'reduced motion': (page) => page.emulateMedia({ reducedMotion: 'reduce' }),
    'Save-Data': (page) =>
      page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } })),
  };
  for (const [name, prefer] of Object.entries(preferences)) {
    test(`is fetched under ${name} only when asked for`, async ({ page }) => {
      const requests = [];
      page.on('request', (request) => request.resourceType() === 'media' && requests.push(request));
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await prefer(page);
      await page.clock.install();
      await page.goto(filmed.address);
      await hydrated(page);
      await page.clock.runFor(VIDEO_START_DELAY * 2);
      await expect(page.getByRole('button', { name: words.playVideo })).toBeVisible();
      await page.waitForLoadState('networkidle');
      expect(requests).toEqual([]);

      await page.getByRole('button', { name: words.playVideo }).click();
      await expect.poll(() => isPlaying(page)).toBe(true);
    });
  }
});

test("the scripts give way to the hero's photo, but do not wait for one that stalls", async ({ page }) => {
  const photographed = pages.find(({ frontmatter }) => frontmatter.image);
  test.skip(!photographed, 'No page has one.');
  await page.route(/\.(avif|webp|png|jpe?g)$/, () => {});
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(photographed.address, { waitUntil: 'domcontentloaded' });

  const bundle = page.locator('script[src^="/app-"]');
  await page.waitForTimeout(500);
  await expect(bundle).toHaveCount(0);
  await page.clock.resume();
  await hydrated(page);
});

test('a picture zooms, and closes by its button, Escape or a click outside', async ({ page }) => {
  await page.goto('/style-guide/');
  await hydrated(page);
  const zoom = page.getByRole('button', { name: words.zoom });
  const dialog = page.getByRole('dialog');
  const textSize = (picture) => picture.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

  for (const close of [
    () => dialog.getByRole('button', { name: words.close }).click(),
    () => page.keyboard.press('Escape'),
    () => page.mouse.click(2, 2),
  ]) {
    await zoom.click();
    expect(await textSize(dialog.getByRole('img'))).toBeGreaterThan(
      await textSize(zoom.locator('xpath=../*[@role="img"]')),
    );
    await close();
    await expect(dialog).toBeHidden();
    await expect(zoom).toBeFocused();
  }
});

test('no picture cuts off its words on the narrowest phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/style-guide/');
  const windows = page.locator('main [role=img] > [data-ground]');
  expect(await windows.count()).toBeGreaterThan(0);
  const cutOff = await windows.evaluateAll((all) =>
    all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent),
  );
  expect(cutOff).toEqual([]);
});
