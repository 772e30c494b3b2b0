import { expect, hydrated, test } from './support';
import { frame, pagesWith, words } from './support/siteContent';
import { holdBundles } from './support/visit';

/** Runs a test on the first page that uses a block, for as long as some page does. */
function onPageWith(block, matches, title, body) {
  const [user] = pagesWith(block, matches).filter(({ frontmatter }) => !frontmatter.noindex);
  test(title, async ({ page, context }) => {
    test.skip(!user, `No page uses this form of <${block}>.`);
    await body({ page, context, address: user.address, frontmatter: user.frontmatter });
  });
}

async function open(page, address) {
  await page.goto(address);
  await hydrated(page);
}

const topTabs = ({ layout }) => layout !== 'side';

onPageWith('Tabs', topTabs, 'tabs follow clicks, arrow keys and links', async ({ page, address }) => {
  await open(page, address);
  const tabs = page.getByRole('tablist').first().getByRole('tab');
  const openPanel = page.getByRole('tabpanel').first();
  const panelOf = (tab) => tab.getAttribute('aria-controls');

  await tabs.nth(1).click();
  await expect(openPanel).toHaveId(await panelOf(tabs.nth(1)));
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowLeft');
  await expect(tabs.last()).toBeFocused();
  await expect(openPanel).toHaveId(await panelOf(tabs.last()));

  const linked = await panelOf(tabs.nth(1));
  await page.goto('/');
  await open(page, `${address}#${linked}`);
  await expect(tabs.nth(1)).toHaveAttribute('aria-selected', 'true');
  await expect(page.locator(`#${linked}`)).toBeInViewport();
});

onPageWith('Tabs', topTabs, 'tabs work before the scripts arrive', async ({ page, address }) => {
  await holdBundles(page);
  await page.goto(address, { waitUntil: 'commit' });
  const tab = page.getByRole('tablist').first().getByRole('tab').nth(1);
  await tab.click();
  await expect(page.getByRole('tabpanel').first()).toHaveId(await tab.getAttribute('aria-controls'));
});

onPageWith(
  'Checklist',
  ({ limit }) => limit,
  '"Show all" opens the rest of a list',
  async ({ page, address }) => {
    await open(page, address);
    const toggle = page.getByRole('button', { name: words.showAll }).first();
    const items = page.locator(`[id="${await toggle.getAttribute('aria-controls')}"] > li`);
    await expect(items.last()).toBeHidden();
    await toggle.press('Enter');
    await expect(items.last()).toBeVisible();
    await page.keyboard.press('Space');
    await expect(items.last()).toBeHidden();
  },
);

onPageWith(
  'Index',
  ({ layout }) => layout === 'cards',
  'a card leaves 200 ms after a plain click',
  async ({ page, context, address }) => {
    await page.clock.install();
    await open(page, address);
    const link = page.getByRole('link', { name: words.learnMore }).first();
    const target = await link.getAttribute('href');

    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      link.click({ modifiers: ['ControlOrMeta'] }),
    ]);
    await tab.close();

    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await link.dispatchEvent('click');
    await page.clock.runFor(199);
    expect(await page.evaluate(() => location.pathname)).toBe(address);
    await page.clock.runFor(1);
    await page.clock.resume();
    await expect(page).toHaveURL(target);
  },
);

onPageWith(
  'Points',
  ({ layout }) => layout === 'cards',
  'a card lights up under the pointer and on focus',
  async ({ page, address }) => {
    const COPPER = /rgb\(165, 72, 26\)|rgb\(243, 173, 125\)/;
    await open(page, address);
    const card = page.locator('main li[tabindex="0"]:has(h2, h3, h4)').first();
    await expect(card).not.toHaveCSS('border-top-color', COPPER);
    await card.hover();
    await expect(card).toHaveCSS('border-top-color', COPPER);
    await page.mouse.move(0, 0);
    await expect(card).not.toHaveCSS('border-top-color', COPPER);
    await card.focus();
    await expect(card).toHaveCSS('border-top-color', COPPER);
  },
);

onPageWith(
  'SectionMenu',
  ({ follow }) => follow === 'middle',
  "a page's own menu marks the section in view",
  async ({ page, address }) => {
    await open(page, address);
    for (const link of await page
      .getByRole('navigation', { name: words.onThisPage })
      .getByRole('link')
      .all()) {
      await link.click();
      await expect(link).toHaveAttribute('aria-current', 'true');
      await expect(page.locator(await link.getAttribute('href'))).toBeInViewport();
    }
  },
);

onPageWith(
  'CallToAction',
  ({ layout }) => layout === 'bar',
  'the phone bar shows on phones only, clear of the help button',
  async ({ page, address }) => {
    const [{ blocks }] = pagesWith('CallToAction', ({ layout }) => layout === 'bar').filter(
      (user) => user.address === address,
    );
    const { label = words.askLabel } = blocks.find(
      ({ attributes }) => attributes.layout === 'bar',
    ).attributes;
    const bar = page.locator('main > div > a', { hasText: label });

    await open(page, address);
    await expect(bar).toBeHidden();
    await page.setViewportSize({ width: 320, height: 640 });
    await expect(bar).toBeInViewport({ ratio: 1 });
    const help = await page.getByRole('button', { name: frame.help.title }).boundingBox();
    expect(help.y + help.height).toBeLessThan((await bar.boundingBox()).y);
  },
);
