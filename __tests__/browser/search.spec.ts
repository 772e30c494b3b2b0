import { expect, hydrated, test } from './support';
import { content } from './support/siteContent';

const { pages, data } = content;
const words = data.search.dialog;
const listed = pages.filter(({ frontmatter }) => !frontmatter.noindex);
const inFolder = listed.find(({ address }) => /^\/[^/]+\/[^/]{6,}\/$/.test(address)) ?? listed.at(-1);

const opener = (page) =>
  page.getByRole('banner').getByRole('button', { name: data.words.search, exact: true });
const links = (page) => page.getByRole('dialog').getByRole('listitem').getByRole('link');

async function openSearch(page) {
  await page.goto('/');
  await hydrated(page);
  await opener(page).click();
  await expect(page.getByRole('searchbox')).toBeFocused();
}

test('search costs nothing until it opens, and works by keyboard', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('/');
  await hydrated(page);
  expect(requests.filter((url) => /\/(pagefind\/|search-)/.test(url))).toEqual([]);

  const box = page.getByRole('searchbox');
  await opener(page).press('Enter');
  await expect(box).toBeFocused();
  await page.keyboard.type(inFolder.frontmatter.title);
  await expect(links(page).first()).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(opener(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(box).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(links(page).first()).toBeFocused();

  const address = await links(page).first().getAttribute('href');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(address);
  await expect(box).toBeHidden();
});

test('every page is found by its title and by its first keyword', async ({ page }) => {
  test.slow();
  await openSearch(page);
  for (const { address, frontmatter } of listed) {
    for (const query of [frontmatter.title, ...(frontmatter.keywords ?? []).slice(0, 1)]) {
      // An empty box clears the list, so that the last query's results cannot pass for this one's.
      await page.getByRole('searchbox').clear();
      await page.getByRole('searchbox').fill(query);
      await page.waitForFunction((to) => document.querySelector(`dialog li a[href="${to}"]`), address, {
        timeout: 5000,
      });
    }
  }
});

test('no match offers the contact form, with the query in it', async ({ page }) => {
  await openSearch(page);
  await page.getByRole('searchbox').fill('azqxjkwv');
  await page.getByRole('dialog').getByRole('link', { name: words.ask }).click();
  await expect(page.locator('textarea[name=message]')).toHaveValue(
    words.enquiry.replace('{query}', 'azqxjkwv'),
  );
});

for (const blocked of ['pagefind.js', 'pagefind-entry.json', 'fragment/']) {
  test(`search says so when ${blocked} cannot load`, async ({ page, allowErrors }) => {
    allowErrors(/pagefind/i);
    await page.route(`**/pagefind/${blocked}*`, (route) => route.abort());
    await openSearch(page);
    await page.getByRole('searchbox').fill(inFolder.frontmatter.title);
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText(words.unavailable);
  });
}

test.describe('once search has started', () => {
  test.beforeEach(async ({ page, allowErrors }) => {
    allowErrors(/pagefind/i);
    const started = page.waitForResponse('**/pagefind/wasm.*');
    await openSearch(page);
    await (await started).finished();
  });

  test('it does not claim that nothing matches when the connection drops', async ({ page }) => {
    await page.route('**/pagefind/**', (route) => route.abort());
    await page.getByRole('searchbox').fill(inFolder.frontmatter.title);
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText(words.unavailable);
  });

  for (const [event, answer] of [
    ['a request is lost', (route) => route.abort()],
    ['a deploy has taken away the old index', (route) => route.fulfill({ status: 404 })],
  ]) {
    test(`it still finds the page when ${event}`, async ({ page }) => {
      const failed = new Set();
      await page.route('**/pagefind/index/*', (route) => {
        const part = route.request().url();
        return failed.has(part) ? route.continue() : failed.add(part) && answer(route);
      });
      await page.getByRole('searchbox').fill(inFolder.frontmatter.title);
      await expect(links(page).and(page.locator(`[href="${inFolder.address}"]`))).toBeVisible();
      expect(failed.size).toBeGreaterThan(0);
    });
  }
});

test('a mistyped address offers the page that was meant, and search', async ({ page, allowErrors }) => {
  allowErrors(/404/);
  const response = await page.goto(inFolder.address.replace(/(.)(.)\/$/, '$2$1x'));
  expect(response.status()).toBe(404);
  const main = page.getByRole('main');
  await expect(
    main.getByRole('link', { name: inFolder.frontmatter.title, exact: true }).first(),
  ).toHaveAttribute('href', inFolder.address);
  await main.getByRole('button', { name: words.title }).click();
  await expect(page.getByRole('searchbox')).toBeFocused();
});

test('the site map links to every listed page and no other', async ({ page }) => {
  await page.goto(pages.find(({ blocks }) => blocks.some(({ name }) => name === 'SiteMap')).address);
  const addresses = await page.locator('main ul a').evaluateAll((all) => all.map((link) => link.pathname));
  expect(new Set(addresses)).toEqual(new Set(listed.map(({ address }) => address)));
});
