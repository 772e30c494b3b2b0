import { VIDEO_START_DELAY } from '../../src/lib/constants';
import { test as base, expect, open, openWithClockStopped, testPage } from './support';
import { host } from './support/host';
import { button, openDialog, searchButton, zoomButton } from './support/parts';
import { words } from './support/siteContent';
import { hold, openEarly, PAGE_SCRIPT } from './support/visit';

const test = base.extend({ host });

test.describe('the hero video', () => {
  const VIDEO = testPage('video');
  const FILE = '/test-files/loop.mp4';
  const expectPlaying = (page, isPlaying = true) =>
    expect
      .poll(() => page.locator('video').evaluate((video) => !video.paused && video.currentTime > 0))
      .toBe(isPlaying);

  test('waits for the page, plays from a host that ignores ranges, and can be paused', async ({
    page,
    host,
  }) => {
    await openWithClockStopped(page, host.origin + VIDEO);
    const requests = () => host.requests.filter(({ path }) => path === FILE);
    await page.clock.runFor(VIDEO_START_DELAY - 1);
    await expect(button(page, words.playVideo)).toBeVisible();
    expect(requests()).toEqual([]);
    await expect(page.locator('video')).toHaveCount(0);

    await page.clock.resume();
    await expectPlaying(page);
    // Safari gives up when it asks for a range and gets the whole file.
    expect(requests()).toEqual([{ path: FILE, range: undefined }]);
    const video = page.locator('video');
    for (const setting of ['muted', 'loop', 'playsInline'])
      await expect(video).toHaveJSProperty(setting, true);
    await expect(video).toHaveAttribute('aria-hidden', 'true');

    await button(page, words.pauseVideo).click();
    await expectPlaying(page, false);
    await expect(button(page, words.playVideo)).toBeFocused();
  });

  test('stops behind a dialog, and goes on afterwards unless it was paused', async ({ page }) => {
    await open(page, VIDEO);
    await expectPlaying(page);
    await openDialog(searchButton(page));
    await expectPlaying(page, false);
    await page.keyboard.press('Escape');
    await expectPlaying(page);

    await button(page, words.pauseVideo).click();
    await openDialog(searchButton(page));
    await page.keyboard.press('Escape');
    await expect(searchButton(page)).toBeFocused();
    await expectPlaying(page, false);
  });

  test('plays when asked to before the script arrives', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const release = await hold(page, PAGE_SCRIPT);
    await openEarly(page, VIDEO);
    await button(page, words.playVideo).click();
    release();
    await expectPlaying(page);
  });

  test('is one video, however often it was asked for while on its way', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const release = await hold(page, `**${FILE}`);
    await open(page, VIDEO);
    for (const name of [words.playVideo, words.pauseVideo, words.playVideo]) await button(page, name).click();
    release();
    await expectPlaying(page);
    await expect(page.locator('video')).toHaveCount(1);
  });

  test.describe('without scripts', () => {
    test.use({ javaScriptEnabled: false });

    test('leaves its poster uncovered', async ({ page }) => {
      await page.goto(VIDEO);
      await expect(page.locator('[data-video] img')).toBeVisible();
      await expect(page.locator('video')).toBeHidden();
    });
  });

  const preferences = {
    'reduced motion': (page) => page.emulateMedia({ reducedMotion: 'reduce' }),
    'Save-Data': (page) =>
      page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } })),
  };
  for (const [name, prefer] of Object.entries(preferences)) {
    test(`is fetched under ${name} only when asked for`, async ({ page }) => {
      const requests = [];
      page.on('request', (request) => request.url().endsWith(FILE) && requests.push(request));
      await prefer(page);
      await page.clock.install();
      await open(page, VIDEO);
      await page.clock.runFor(VIDEO_START_DELAY * 2);
      await button(page, words.playVideo).hover();
      expect(requests).toEqual([]);

      await button(page, words.playVideo).click();
      await expectPlaying(page);
    });
  }
});

test.describe('a picture that zooms', () => {
  const textSize = (picture) => picture.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

  test('closes by its button, Escape or a click outside', async ({ page }) => {
    await open(page, testPage('blocks'));
    for (const close of [
      (dialog) => button(dialog, words.close).click(),
      () => page.keyboard.press('Escape'),
      () => page.mouse.click(2, 2),
    ]) {
      await close(await openDialog(zoomButton(page)));
      await expect(page.getByRole('dialog')).toBeHidden();
      await expect(zoomButton(page)).toBeFocused();
    }
  });

  test('is larger on a phone as on a desktop', async ({ page }) => {
    await open(page, testPage('blocks'));
    const small = page.locator('#counters').getByRole('img').first();
    const large = (await openDialog(zoomButton(page))).getByRole('img');
    for (const width of [1280, 390]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await textSize(large), `at ${width} px`).toBeGreaterThan(await textSize(small));
    }
    expect((await large.boundingBox()).width).toBeGreaterThan(1.4 * (await small.boundingBox()).width);
  });
});
