import { isWebAddress } from '../../src/lib/addresses';
import { builtFiles, expect, hydrated, pages, readBuilt, test } from './support';
import { content, pageAt } from './support/siteContent';

const files = new Set(builtFiles());

/** The words of the page's prose, and how each kind of element is drawn. */
const appearance = (page) =>
  page.evaluate(() => {
    // These change on purpose once scripts run: controls appear, and panels and long lists fold away.
    const interactive =
      'button, form, dialog, details, noscript, [role=tablist], [aria-live], [role=status], [data-live]';
    const shown = [
      ...document.querySelectorAll('header, footer, main, main :is(h1, h2, h3, section, p, li)'),
    ].filter((element) => !element.closest(interactive) && !element.querySelector(interactive));
    return shown.map((element) => {
      const { fontFamily, fontSize, color, backgroundColor, paddingTop } = getComputedStyle(element);
      const text = element.matches('h1, h2, h3, p') ? element.textContent : '';
      return [element.tagName, text, fontFamily, fontSize, color, backgroundColor, paddingTop].join(' | ');
    });
  });

test('every content file is a page, and no draft is', () => {
  expect(pages.toSorted()).toEqual(content.pages.map(({ address }) => address).sort());
});

test.describe('each page', () => {
  test.use({ reducedMotion: 'reduce' });

  for (const address of pages) {
    test(`${address} is whole, with and without scripts`, async ({ page, browser, baseURL }) => {
      await page.goto(address);
      await hydrated(page);

      const { title, hero } = pageAt(address).frontmatter;
      await expect(page.locator('h1')).toHaveText([hero?.headline ?? title]);
      await expect(page.locator('h1')).toHaveCSS('font-family', /Newsreader/);

      const links = await page.$$eval('a[href]', (all) =>
        all.map((a) => ({ href: a.getAttribute('href'), url: a.href, opens: `${a.target} ${a.rel}` })),
      );
      for (const { href, url, opens } of links) {
        if (isWebAddress(href)) expect(opens, href).toMatch(/^_blank .*noopener/);
        if (!/^[/#]/.test(href)) continue;
        const { pathname, hash } = new URL(url);
        expect(files.has(decodeURI(pathname).replace(/\/$/, '/index.html')), `${href} exists`).toBe(true);
        if (hash && pathname.endsWith('/')) {
          expect(
            readBuilt(pathname).includes(` id="${decodeURIComponent(hash.slice(1))}"`),
            `${href} lands`,
          ).toBe(true);
        }
      }

      const plain = await browser.newPage({
        javaScriptEnabled: false,
        baseURL,
        viewport: page.viewportSize(),
      });
      await plain.goto(address);
      expect(await appearance(plain)).toEqual(expect.arrayContaining(await appearance(page)));
      await plain.close();
    });
  }
});
