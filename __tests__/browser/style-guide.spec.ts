import { blocks } from '../../src/model/blocks';
import { expect, hydrated, test } from './support';

// Accessibility and valid HTML are tested here as on every other page.
test.beforeEach(async ({ page }) => {
  await page.goto('/style-guide/');
  await hydrated(page);
});

test('every block has an entry with text to paste', async ({ page }) => {
  for (const name of Object.keys(blocks)) {
    const entry = page.locator(`#block-${name.toLowerCase()}`).locator('..');
    await expect(entry.locator('code', { hasText: `<${name}` }).first()).toBeVisible();
  }
});

test('the examples make one page: one h1, no id twice, and not indexed', async ({ page }) => {
  await expect(page.locator('h1')).toHaveCount(1);
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids.filter((id, index) => ids.indexOf(id) < index)).toEqual([]);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
});

test('one click selects the whole of a text', async ({ page }) => {
  const code = page.locator('pre code', { hasText: '<Tabs' }).first();
  await code.click();
  expect(await page.evaluate(() => String(getSelection()))).toBe(await code.textContent());
});
