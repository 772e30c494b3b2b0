import { COUNTER_START_DELAY, SECTION_MENU_OFFSET } from '../../src/lib/constants';
import { expect, hydrated, test } from './support';
import { content, pagesWith } from './support/siteContent';

const { words, public: directory, corporate } = content.data.clients;
const { clients, firstShown } = directory;
const { showAll, showFewer, onThisPage } = content.data.words;

const [chipsPage] = pagesWith('Clients', ({ show, layout }) => show === 'public' && layout !== 'tabs');
const [tabsPage] = pagesWith('Clients', ({ layout }) => layout === 'tabs');
const [countersPage] = pagesWith('Stats', ({ layout }) => layout === 'counters');

async function visit(page, { address }) {
  await page.goto(address);
  await hydrated(page);
}

const namesOf = (list) => list.map(({ name }) => name);
const named = (scope, name) => scope.getByRole('button', { name, exact: true });

/** The block of public clients: the parent of the last row of chips. */
const publicBlock = (page) => page.locator(`[aria-label="${words.filter}"]`).last().locator('../..');

test.describe('the clients page', () => {
  test.skip(!chipsPage, 'No page filters the clients.');

  test('the switch stays in view, scrolls to a section and follows the scroll', async ({ page }) => {
    await visit(page, chipsPage);
    const links = page.getByRole('navigation', { name: onThisPage }).getByRole('link');
    const section = page.locator(await links.nth(1).getAttribute('href'));
    const placeSectionAt = (top) =>
      section.evaluate((element, top) => scrollBy(0, element.getBoundingClientRect().top - top), top);

    await placeSectionAt(SECTION_MENU_OFFSET - 5);
    await expect(links.nth(1)).toHaveAttribute('aria-current', 'true');
    await placeSectionAt(SECTION_MENU_OFFSET + 5);
    await expect(links.first()).toHaveAttribute('aria-current', 'true');

    await links.nth(1).press('Enter');
    await expect(section).toBeFocused();
    await expect(links.nth(1)).toHaveAttribute('aria-current', 'true');
    await expect(links.nth(1)).toBeInViewport();
  });

  test('each chip shows the clients of its type', async ({ page }) => {
    await visit(page, chipsPage);
    const block = publicBlock(page);
    for (const type of directory.types) {
      await named(block, type).press('Space');
      const matches = clients.filter((client) => client.type === type);
      await expect(block.getByRole('listitem')).toContainText(namesOf(matches.slice(0, firstShown)));
      await expect(block.getByRole('listitem')).toHaveCount(Math.min(matches.length, firstShown));
      await expect(block.getByRole('status')).toContainText(String(matches.length));
    }
  });

  test('a long list is short on a phone until it is asked for', async ({ page }) => {
    test.skip(clients.length <= firstShown, 'The list is short.');
    await page.setViewportSize({ width: 390, height: 800 });
    await visit(page, chipsPage);
    const block = publicBlock(page);
    await expect(block.getByRole('listitem')).toHaveCount(firstShown);

    await block.getByRole('button', { name: showAll }).press('Enter');
    await expect(block.getByRole('listitem')).toHaveCount(clients.length);
    await page.keyboard.press('Tab');
    await expect(named(block, clients[firstShown].name)).toBeFocused();

    await named(block, showFewer).press('Enter');
    await expect(block.getByRole('button', { name: showAll })).toBeInViewport();
  });

  test('a tooltip shows on hover and focus, can be pointed at, and yields to Escape', async ({ page }) => {
    await visit(page, chipsPage);
    const tooltip = page.getByRole('tooltip');
    await named(page, corporate.names[0]).hover();
    await expect(tooltip).toHaveText(words.corporateTip);
    await tooltip.hover({ position: { x: 10, y: 4 } });
    await expect(tooltip).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(tooltip).toHaveCount(0);

    await page.mouse.move(0, 0);
    const [{ name, category, description }] = clients;
    await named(page, name).focus();
    await expect(tooltip).toHaveText(`${category}: ${description}`);
    await page.keyboard.press('Escape');
    await expect(tooltip).toHaveCount(0);
    await expect(named(page, name)).toBeFocused();
  });

  test.describe('on a touch screen', () => {
    test.use({ hasTouch: true, viewport: { width: 320, height: 640 } });

    test('a tap shows a tooltip that fits, and a tap elsewhere hides it', async ({ page }) => {
      await visit(page, chipsPage);
      for (const name of [...corporate.names.slice(0, 2), clients[0].name]) {
        await named(page, name).tap();
        await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      }
      await page.touchscreen.tap(4, 400);
      await expect(page.getByRole('tooltip')).toHaveCount(0);
    });
  });

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false });

    test('every client shows, with its tooltip and no dead control', async ({ page }) => {
      await page.goto(chipsPage.address);
      await expect(publicBlock(page).getByRole('button')).toHaveText(namesOf(clients));
      await named(page, clients[0].name).focus();
      await expect(page.getByRole('tooltip')).toContainText(clients[0].description);
    });
  });
});

test('each tab counts and lists the clients of its category', async ({ page }) => {
  test.skip(!tabsPage, 'No page has client tabs.');
  await visit(page, tabsPage);
  const selected = page.getByRole('tablist', { name: words.tabs }).getByRole('tab', { selected: true });
  await expect(selected).toHaveText(`${words.allTab} ${clients.length}`);

  for (const { id, name, label = name } of directory.categories) {
    const members = clients.filter(({ category }) => category === name);
    await selected.press('ArrowRight');
    await expect(selected).toHaveText(`${label} ${members.length}`);
    await expect(page.locator(`#clients-${id}`).getByRole('listitem')).toContainText(
      namesOf(members.slice(0, firstShown)),
    );
  }
});

test.describe('counters', () => {
  test.skip(!countersPage, 'No page has counters.');

  const { list } =
    countersPage?.blocks.find(({ attributes }) => attributes.layout === 'counters').attributes ?? {};
  const stat = countersPage?.frontmatter.stats.find(({ name }) => !list || name === list).items[0];
  const figure = (page) => page.locator('main li', { hasText: stat.label }).first().locator('span').last();
  const moving = (page) => page.locator('main li', { hasText: stat.label }).locator('span[aria-hidden]');

  test('wait at zero, then count up to their figure', async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.goto(countersPage.address);
    await expect(async () => {
      await page.clock.runFor(20);
      await expect(moving(page)).toBeAttached({ timeout: 100 });
    }).toPass({ intervals: [50] });

    const amount = async () => Number((await moving(page).textContent()).replace(/[^\d.]/g, ''));
    await page.clock.runFor(COUNTER_START_DELAY - 100);
    expect(await amount()).toBe(0);
    await page.clock.runFor(600);
    await expect.poll(amount).toBeGreaterThan(0);
    await page.clock.runFor(2000);
    await expect(moving(page)).toHaveCount(0);
    await expect(figure(page)).toHaveText(stat.value);
  });

  for (const [when, options] of [
    ['with reduced motion', { contextOptions: { reducedMotion: 'reduce' } }],
    ['without JavaScript', { javaScriptEnabled: false }],
  ]) {
    test.describe(when, () => {
      test.use(options);

      test('show their figure at once', async ({ page, javaScriptEnabled }) => {
        await page.goto(countersPage.address);
        if (javaScriptEnabled) await hydrated(page);
        expect(await moving(page).count()).toBe(0);
        await expect(figure(page)).toHaveText(stat.value);
      });
    });
  }
});
