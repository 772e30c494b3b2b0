import { expect, hydrated, test } from './support';
import { navigate } from './support/contactForm';
import { JOBS_PAGE, script, TEST_SETTINGS, unsetServices } from './support/services';
import { content } from './support/siteContent';

const { data, site } = content;
const { jobs: words, services } = data;
const SCRIPT = TEST_SETTINGS.GATSBY_JOB_BOARD_SCRIPT_URL;

const frameOn = (page) => page.locator('iframe[src="/job-board/"]');
const boardOn = (page) => frameOn(page).contentFrame();
const vendorFrameOn = (page) => boardOn(page).locator('iframe');
const heightOf = async (element) => (await element.boundingBox()).height;

async function expectHowToApply(page, news) {
  await expect(page.getByText(news)).toBeVisible();
  await expect(page.getByText(words.howToApply)).toBeVisible();
  await expect(page.locator(`a[href^="mailto:${site.company.careersEmail}?subject="]`)).toBeVisible();
}

test('the board loads once a visit, with its settings, and is gone on other pages', async ({ page }) => {
  let loads = 0;
  page.on('request', (request) => request.url() === SCRIPT && loads++);
  await page.goto('/careers/');

  for (const visit of [1, 2]) {
    await expect(frameOn(page)).toBeVisible();
    await expect(vendorFrameOn(page).contentFrame().getByText('Sample role')).toBeVisible();
    await expect(vendorFrameOn(page)).toHaveAttribute('title', words.title);
    const tag = boardOn(page).locator(`script[src="${SCRIPT}"]`);
    await expect(tag).toHaveAttribute(services.jobBoardKeyAttribute, TEST_SETTINGS.GATSBY_JOB_BOARD_API_KEY);
    await expect(tag).toHaveAttribute(
      services.jobBoardPortalAttribute,
      TEST_SETTINGS.GATSBY_JOB_BOARD_PORTAL_ID,
    );
    expect(loads).toBe(visit);

    await navigate(page, '/contact/');
    await expect(page.locator(`iframe, script[src="${SCRIPT}"]`)).toHaveCount(0);
    await page.goBack();
  }
});

test('the frame grows and shrinks with the board', async ({ page }) => {
  await page.goto('/careers/');
  await expect(vendorFrameOn(page).contentFrame().getByText('Sample role')).toBeAttached();
  await frameOn(page).scrollIntoViewIfNeeded();
  const margin = (await heightOf(frameOn(page))) - (await heightOf(vendorFrameOn(page)));
  for (const height of [900, 100]) {
    await page.frame({ url: JOBS_PAGE }).evaluate((height) => parent.postMessage({ height }, '*'), height);
    await expect.poll(() => heightOf(frameOn(page))).toBe(height + margin);
  }
});

test("the vendor's script hears no message from an origin that is not listed", async ({ page }) => {
  await page.goto('/careers/');
  await expect(frameOn(page)).toBeVisible();
  const height = await vendorFrameOn(page).evaluate((frame) => {
    dispatchEvent(
      new MessageEvent('message', { data: { height: 5 }, origin: 'https://unlisted.example.com' }),
    );
    return frame.offsetHeight;
  });
  expect(height).toBe(240);
});

test('a blocked board leaves how to apply', async ({ page, allowErrors }) => {
  allowErrors(/Failed to load resource/);
  await page.route(SCRIPT, (route) => route.abort('blockedbyclient'));
  await page.goto('/careers/');
  await expect(page.getByText(words.unavailable)).toBeVisible({ timeout: 5000 });
  await expectHowToApply(page, words.unavailable);
  await expect(frameOn(page)).toBeHidden();
});

test('a board that loads and shows nothing leaves how to apply', async ({ page }) => {
  await page.route(SCRIPT, (route) => route.fulfill(script('')));
  await page.clock.install();
  await page.goto('/careers/');
  await expectHowToApply(page, words.loading);
  await page.clock.fastForward(10_000);
  await expectHowToApply(page, words.unavailable);
  await expect(frameOn(page)).toBeHidden();
});

test('with no board set, the page says how to apply', async ({ page }) => {
  await page.goto('/contact/');
  await hydrated(page);
  await unsetServices(page);
  await navigate(page, '/careers/');
  await expectHowToApply(page, words.unset);
  await expect(frameOn(page)).toHaveCount(0);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says how to apply', async ({ page }) => {
    await page.goto('/careers/');
    await expectHowToApply(page, words.unset);
  });
});
