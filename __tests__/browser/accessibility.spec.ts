import { expect, hydrated, pages, test } from './support';
import { axeFindings, focusFaults, lostText } from './support/inspect';
import { frame, words } from './support/siteContent';

const WIDTHS = [320, 1280];

/** The spacing that WCAG 1.4.12 lets a visitor impose. */
const WIDE_SPACING = `* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
  p { margin-bottom: 2em !important }`;

test.use({ reducedMotion: 'reduce' });

async function open(page, address, width) {
  await page.setViewportSize({ width, height: 720 });
  await page.goto(address);
  await hydrated(page);
}

/** As the browser's own font-size setting does it, so that em breakpoints move too. */
async function setTextSize(page, pixels) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: pixels } });
  await expect(page.locator('html')).toHaveCSS('font-size', `${pixels}px`);
}

/** Opens every tab of the page in turn, and every dialog that a tab or the page offers. */
async function forEachState(page, look) {
  const openDialogs = async (scope) => {
    for (const opener of await scope.locator('[aria-haspopup=dialog]:visible').all()) {
      await opener.click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await look('dialog:modal');
      await page.keyboard.press('Escape');
      await expect(opener).toBeFocused();
    }
  };
  await openDialogs(page.getByRole('main'));
  for (const tab of await page
    .locator('[role=tab][aria-selected=false]')
    .evaluateAll((all) => all.map(({ id }) => id))) {
    await page.locator(`#${tab}`).click();
    await look(`[aria-labelledby="${tab}"]`);
    await openDialogs(page.locator(`[aria-labelledby="${tab}"]`));
  }
}

for (const width of WIDTHS) {
  test.describe(`at ${width} px`, () => {
    for (const address of pages) {
      test(`${address} suits every visitor`, async ({ page }) => {
        test.slow();
        await open(page, address, width);
        const look = async (scope) =>
          expect.soft([...(await axeFindings(page, scope)), ...(await lostText(page, scope))]).toEqual([]);
        await look('html');

        await page.getByRole('main').focus();
        expect.soft(await focusFaults(page, 'Tab', ['MAIN'])).toEqual([]);
        expect.soft(await focusFaults(page, 'Shift+Tab', ['MAIN'])).toEqual([]);

        await forEachState(page, look);

        const spacing = await page.addStyleTag({ content: WIDE_SPACING });
        expect.soft(await lostText(page), 'with wider spacing').toEqual([]);
        await spacing.evaluate((style) => style.remove());

        if (width === 1280) {
          await setTextSize(page, 32);
          expect.soft(await lostText(page), 'with text at 200%').toEqual([]);
        }
      });
    }

    test('the frame works by keyboard', async ({ page }) => {
      await open(page, '/', width);
      expect(await focusFaults(page, 'Tab', ['HEADER', 'MAIN', 'FOOTER', 'ASIDE'])).toEqual([]);
    });

    test('each menu and the help panel pass axe while open', async ({ page }) => {
      await open(page, '/', width);
      for (const opener of await page.locator('[popovertarget]:not([popovertargetaction]):visible').all()) {
        await opener.click();
        expect.soft(await axeFindings(page)).toEqual([]);
        for (const fold of await page.locator(':popover-open summary').all()) {
          await fold.click();
          expect.soft(await axeFindings(page, ':popover-open')).toEqual([]);
        }
        await page.keyboard.press('Escape');
      }
    });

    test('search results pass axe', async ({ page }) => {
      await open(page, '/', width);
      await page.getByRole('banner').getByRole('button', { name: words.search }).click();
      await page.getByRole('searchbox').fill(frame.company.state);
      await expect(page.getByRole('dialog').getByRole('listitem').first()).toBeVisible();
      expect(await axeFindings(page)).toEqual([]);
    });

    test("the form's errors pass axe", async ({ page }) => {
      await open(page, words.contactPage, width);
      await page.locator('#contact-form input[type=email]').fill('not an address');
      await page.keyboard.press('Enter');
      await expect(page.locator('[aria-invalid=true]').first()).toBeVisible();
      expect(await axeFindings(page)).toEqual([]);
    });
  });
}

test('in forced colors, buttons keep an edge and the current tab its mark', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await open(page, '/', 1280);
  const button = page.getByRole('banner').getByRole('link', { name: frame.header.button.label, exact: true });
  await expect(button).toHaveCSS('border-top-width', '1px');
  await expect(button).not.toHaveCSS('border-top-color', 'rgba(0, 0, 0, 0)');

  await open(page, '/style-guide/', 1280);
  for (const list of await page.getByRole('tablist').all()) {
    const edge = (selected) =>
      list
        .getByRole('tab', { selected })
        .first()
        .evaluate((tab) => getComputedStyle(tab).borderBottomColor);
    expect(await edge(true)).not.toBe(await edge(false));
  }
});

test('a page that the browser has translated still navigates', async ({ page }) => {
  // Translation swaps each text node for <font> elements, which React then cannot find.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest('font, textarea, style'))
          texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    });

  await open(page, '/', 1280);
  const addresses = await page.$$eval('header a[href^="/"]', (links) => [
    ...new Set(links.map((a) => a.pathname)),
  ]);
  for (const address of addresses.reverse()) {
    await translate();
    await page.$$eval('main :is([role=tab], button[aria-pressed], button[aria-controls])', (all) =>
      all.forEach((one) => one.click()),
    );
    await page.locator(`header a[href="${address}"]`).first().dispatchEvent('click');
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
      'href',
      new URL(address, frame.siteUrl).href,
    );
    await expect(page.locator('h1')).toBeVisible();
  }
});
