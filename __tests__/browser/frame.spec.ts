import { canonicalLink } from '../../src/lib/addresses';
import { expect, hydrated, test } from './support';
import { dropdowns, frame, words } from './support/siteContent';
import { holdBundles, scrollOffset } from './support/visit';

const PHONE = { width: 390, height: 800 };
const [firstMenu, secondMenu] = dropdowns;
const firstLink = firstMenu.groups[0].links[0];

const menuBar = (page) => page.getByRole('navigation', { name: words.mainMenu });
const phoneMenu = (page) => page.getByRole('navigation', { name: words.menu, exact: true });
const opener = (page, { label }) => menuBar(page).getByRole('button', { name: label, exact: true });
const linkIn = (scope, { to }) => scope.locator(`a[href="${canonicalLink(to)}"]`).first();

async function open(page, address = '/') {
  await page.goto(address);
  await hydrated(page);
}

/** Scrolls, and waits for the page to have heard about it. */
const scrollTo = (page, top) =>
  page.evaluate(
    (y) =>
      new Promise((heard) => {
        addEventListener('scroll', () => requestAnimationFrame(heard), { once: true });
        window.scrollTo(0, y);
      }),
    top,
  );

test('the skip link is the first stop and leads to the content', async ({ page }) => {
  await open(page);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: words.skip })).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test.describe('dropdowns', () => {
  test('one is open at a time, and Escape or a click outside closes it', async ({ page }) => {
    await open(page);
    await opener(page, firstMenu).click();
    await expect(linkIn(menuBar(page), firstLink)).toBeVisible();

    await opener(page, secondMenu).click();
    await expect(linkIn(menuBar(page), firstLink)).toBeHidden();
    await expect(opener(page, secondMenu)).toHaveAttribute('aria-expanded', 'true');

    await page.keyboard.press('Escape');
    await expect(opener(page, secondMenu)).toHaveAttribute('aria-expanded', 'false');
    await expect(opener(page, secondMenu)).toBeFocused();

    await opener(page, firstMenu).click();
    await page.mouse.click(5, 790);
    await expect(opener(page, firstMenu)).toHaveAttribute('aria-expanded', 'false');
  });

  test('the keyboard walks through one, which closes behind it', async ({ page }) => {
    await open(page);
    await opener(page, firstMenu).press('Enter');
    const stops = await page.locator(':popover-open a').count();
    for (let stop = 0; stop < stops; stop++) {
      await page.keyboard.press('Tab');
      await expect(page.locator(':popover-open a').nth(stop)).toBeFocused();
    }
    await page.keyboard.press('Tab');
    await expect(page.locator(':popover-open')).toHaveCount(0);
  });

  test('a link opens in place, closes the menu and marks it current', async ({ page }) => {
    await open(page);
    await page.evaluate(() => (window.sameDocument = true));
    await opener(page, firstMenu).click();
    await linkIn(menuBar(page), firstLink).click();

    await expect(page).toHaveURL(firstLink.to);
    await expect(page.locator(':popover-open')).toHaveCount(0);
    await expect(opener(page, firstMenu)).toHaveAttribute('aria-current', 'true');
    await expect(opener(page, secondMenu)).not.toHaveAttribute('aria-current');
    await expect(linkIn(menuBar(page), firstLink)).toHaveAttribute('aria-current', 'page');
    expect(await page.evaluate(() => window.sameDocument)).toBe(true);
  });

  test('one opened before the scripts arrive stays open', async ({ page }) => {
    const release = await holdBundles(page);
    await page.goto('/', { waitUntil: 'commit' });
    await opener(page, firstMenu).click();
    release();
    await hydrated(page);
    await expect(opener(page, firstMenu)).toHaveAttribute('aria-expanded', 'true');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('one section and one sub-section are open at a time', async ({ page }) => {
    await open(page);
    await phoneMenu(page).getByRole('button').tap();
    for (const level of ['section', 'sub-section']) {
      const folds = phoneMenu(page).locator(`details[name="${level}"]:visible`);
      for (const fold of await folds.all()) {
        await fold.locator('summary').first().tap();
        await expect(fold).toHaveAttribute('open');
        await expect(phoneMenu(page).locator(`details[name="${level}"][open]`)).toHaveCount(1);
      }
    }
  });

  test('the menu closes once a link is followed', async ({ page }) => {
    await open(page);
    await phoneMenu(page).getByRole('button').tap();
    await linkIn(phoneMenu(page), frame.header.strip[0]).tap();
    await expect(page).toHaveURL(canonicalLink(frame.header.strip[0].to));
    await expect(phoneMenu(page).getByRole('button')).toHaveAttribute('aria-expanded', 'false');
  });
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a dropdown leads to its pages', async ({ page }) => {
    await page.goto('/');
    await opener(page, firstMenu).click();
    await linkIn(menuBar(page), firstLink).click();
    await expect(page).toHaveURL(firstLink.to);
  });

  test('so does the phone menu', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto('/');
    await phoneMenu(page).getByRole('button').click();
    await phoneMenu(page).locator('summary').first().click();
    await expect(phoneMenu(page).locator('details[open] li').first()).toBeVisible();
  });
});

test('the strip hides past 100 px, returns on the way up, and moves nothing', async ({ page }) => {
  await open(page);
  const strip = page.getByRole('navigation', { name: words.stripMenu });
  const mainTop = () => page.getByRole('main').evaluate((main) => main.offsetTop);
  const before = await mainTop();

  await scrollTo(page, 100);
  await expect(page.locator('html')).toHaveAttribute('data-scroll', 'up');
  await scrollTo(page, 600);
  await expect(strip).not.toBeInViewport({ ratio: 0.1 });
  await expect(menuBar(page)).toBeInViewport({ ratio: 1 });
  expect(await mainTop()).toBe(before);

  await scrollTo(page, 590);
  await expect(strip).toBeInViewport({ ratio: 1 });
});

test('moving through the header by keyboard does not scroll the page', async ({ page }) => {
  await open(page);
  await scrollTo(page, 1200);
  await opener(page, firstMenu).focus();
  await page.keyboard.press('Tab');
  expect(await scrollOffset(page)).toBe(1200);
});

test('a new page starts at the top, and Back restores the position', async ({ page }) => {
  await open(page);
  await scrollTo(page, 1200);
  // Playwright's own click may scroll first.
  await menuBar(page).locator('> ul > li > a').first().dispatchEvent('click');
  await expect(page).not.toHaveURL('/');
  await expect.poll(() => scrollOffset(page)).toBe(0);

  await page.goBack();
  await expect.poll(() => scrollOffset(page)).toBe(1200);
});

test('the help panel opens, closes both ways, and leaves by a full load', async ({ page }) => {
  await open(page);
  const help = page.getByRole('complementary', { name: frame.help.title });
  const button = help.getByRole('button', { name: frame.help.title });

  await button.click();
  await expect(help.getByText(frame.help.greeting)).toBeVisible();
  expect(await help.locator(':popover-open').boundingBox()).toMatchObject({ width: 320, height: 384 });
  await help.getByRole('button', { name: words.close }).click();
  await expect(help.getByText(frame.help.greeting)).toBeHidden();
  await button.click();
  await button.click();
  await expect(help.getByText(frame.help.greeting)).toBeHidden();

  await page.evaluate(() => (window.sameDocument = true));
  await button.click();
  await help.getByRole('link').first().click();
  await expect(page).toHaveURL(canonicalLink(frame.help.links[0].to));
  expect(await page.evaluate(() => window.sameDocument)).toBeUndefined();
});

test.describe('sections fade in', () => {
  const lastSection = (page) => page.locator('main > section').last();

  test('once, on first view, and never on the first screen', async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 1400 });
    await open(page);
    await expect(page.locator('main > section[data-reveal]').first()).toHaveAttribute(
      'data-reveal',
      'settled',
    );

    await scrollTo(page, 20);
    await expect(lastSection(page).locator('> div')).toHaveCSS('opacity', '0');
    await lastSection(page).scrollIntoViewIfNeeded();
    await expect(lastSection(page).locator('> div')).toHaveCSS('opacity', '1');
    await scrollTo(page, 0);
    await expect(lastSection(page)).toHaveAttribute('data-reveal', 'revealed');
  });

  test('not at all with reduced motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open(page);
    await scrollTo(page, 20);
    await expect(lastSection(page).locator('> div')).toHaveCSS('opacity', '1');
    await lastSection(page).scrollIntoViewIfNeeded();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});

test('a page reached by a link ends up as whole as one loaded afresh', async ({ page }) => {
  const headings = page.locator('main h2');
  await open(page, canonicalLink(firstLink.to));
  const expected = await headings.allTextContents();
  await open(page);
  await linkIn(menuBar(page), firstLink).dispatchEvent('click');
  await expect(headings).toHaveText(expected);
});
