import { expect, hydrated, pages, test } from './support';
import { lostText } from './support/inspect';
import { content } from './support/siteContent';

/** A Letter page inside half-inch margins, in CSS pixels. */
const PRINTABLE = { width: 720, height: 960 };

const sheetsIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

for (const { address } of content.pages.filter(({ frontmatter }) => frontmatter.template === 'sheet')) {
  test(`${address} prints on one Letter page`, async ({ page }) => {
    await page.goto(address);
    await hydrated(page);
    expect(sheetsIn(await page.pdf({ format: 'Letter' }))).toBe(1);
  });
}

test.describe('on paper', () => {
  test.use({ viewport: PRINTABLE, javaScriptEnabled: false });

  test('every page is dark ink, whole, and free of menus', async ({ page }) => {
    test.slow();
    await page.emulateMedia({ media: 'print' });
    for (const address of pages) {
      await page.goto(address);
      await expect.soft(page.locator('h1'), address).toHaveCSS('color', 'rgb(15, 36, 54)');
      await expect
        .soft(page.locator('header nav:visible, footer:visible, aside button:visible'), address)
        .toHaveCount(0);
      expect.soft(await lostText(page), address).toEqual([]);
    }
  });
});
