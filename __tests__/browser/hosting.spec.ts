import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveSite } from '../../src/cli/host/server';
import { builtFiles, expect, hydrated, ORIGIN, pages, readBuilt, SITE_DIR, test } from './support';
import { content } from './support/siteContent';
import { holdBundles } from './support/visit';

const moves = content.pages.flatMap(({ address, frontmatter }) =>
  (frontmatter.redirectFrom ?? []).map((from) => [from, address]),
);
const footerLink = (page) => page.locator('footer a[href^="/services/"]').first();

test.describe('headers', () => {
  test('every page has the same strict policy, and no inline script', async ({ request }) => {
    const policies = new Set(
      [...pages, '/404.html'].map((page) => /Security-Policy" content="([^"]+)/.exec(readBuilt(page))[1]),
    );
    expect(policies.size).toBe(1);
    expect(/script-src[^;]+/.exec([...policies][0])[0]).not.toMatch(/'unsafe-|\*/);
    for (const page of [...pages, '/404.html']) {
      expect(readBuilt(page).match(/<script(?! type="application\/ld\+json")[^>]*/g), page).toEqual([
        expect.stringContaining('src="/boot-'),
      ]);
    }
    expect((await request.get('/')).headers()).toMatchObject({
      'content-security-policy': "frame-ancestors 'self'",
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'strict-origin-when-cross-origin',
      'permissions-policy': expect.stringContaining('camera=()'),
      'strict-transport-security': 'max-age=31536000',
    });
  });

  test('the browser enforces the policy', async ({ page, allowErrors }) => {
    allowErrors(/Content Security Policy/);
    await page.goto('/');
    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
    );
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  test('hashed files are cached for good, and all others revalidated', async ({ request }) => {
    const isHashed = /^\/static\/|-[0-9a-f]{20}\.js$|\.pf_(fragment|index)$/;
    for (const file of builtFiles().filter((name) => !/^\/_|\.LICENSE\.txt$/.test(name))) {
      expect((await request.head(file)).headers()['cache-control'], file).toBe(
        isHashed.test(file) ? 'public, max-age=31536000, immutable' : 'public, max-age=0, must-revalidate',
      );
    }
  });
});

test.describe('addresses', () => {
  test('an old address redirects for good, with or without its slash, and keeps the query', async ({
    request,
  }) => {
    test.skip(moves.length === 0, 'No page has an old address.');
    for (const [from, to] of moves) {
      for (const path of [from, from.replace(/\/$/, '')]) {
        const response = await request.get(`${path}?from=mail`, { maxRedirects: 0 });
        expect([response.status(), response.headers().location], path).toEqual([301, `${to}?from=mail`]);
      }
    }
  });

  for (const javaScriptEnabled of [true, false]) {
    test.describe(`on a host that reads no _redirects, with scripts ${javaScriptEnabled ? 'on' : 'off'}`, () => {
      test.use({ javaScriptEnabled });
      test('the page at an old address leads on', async ({ page }) => {
        const [from, to] = moves.find(([old]) => /^[\w/-]+\/$/.test(old)) ?? [];
        test.skip(!from, 'No page has an old address.');
        await page.route(
          ({ pathname }) => pathname === from,
          (route) => route.fulfill({ contentType: 'text/html', body: readBuilt(from) }),
        );
        await page.goto(`${from}?from=mail#main`, { waitUntil: 'commit' });
        await expect(page).toHaveURL(javaScriptEnabled ? `${to}?from=mail#main` : to);
      });
    });
  }

  test('an address without its slash keeps its query and hash', async ({ page }) => {
    const address = pages.find((each) => each.startsWith('/services/'));
    await page.goto(`${address.slice(0, -1)}?from=mail#main`);
    await hydrated(page);
    expect(page.url()).toBe(`${ORIGIN}${address}?from=mail#main`);
  });

  test('an unknown address has status 404 and a working page', async ({ page, allowErrors }) => {
    allowErrors(/status of 404/);
    expect((await page.goto('/no/such/page/')).status()).toBe(404);
    await hydrated(page);
    await expect(page).toHaveURL('/no/such/page/');
  });
});

test.describe('the boot file', () => {
  test('starts a tab that is hidden and never paints', async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      PerformanceObserver.prototype.observe = () => {};
      window.requestAnimationFrame = () => 0;
    });
    await page.goto('/');
    await expect(page.locator('html')).toHaveAttribute('data-hydrated');
  });

  /** Clicks these before the bundles arrive, and returns the ids whose handlers then ran. */
  async function clickEarly(page, ids) {
    const release = await holdBundles(page);
    await Promise.all([
      page.waitForRequest('**/app-*.js'),
      page.goto('/', { waitUntil: 'domcontentloaded' }),
    ]);
    await page.evaluate((clicks) => {
      document.body.insertAdjacentHTML(
        'beforeend',
        '<button id="plain"></button><button id="native" popovertarget="note"></button><p id="note" popover></p>' +
          '<form method="dialog"><button id="submit"></button></form>',
      );
      window.heard = [];
      document.addEventListener('click', ({ target }) =>
        window.heard.push(
          `${target.id} ${'hydrated' in document.documentElement.dataset ? 'after' : 'before'}`,
        ),
      );
      for (const id of clicks) document.getElementById(id).click();
    }, ids);
    release();
    await hydrated(page);
    return page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(window.heard))));
  }

  test('replays early clicks on a plain button, once', async ({ page }) => {
    expect(await clickEarly(page, ['plain', 'plain'])).toEqual(['plain after']);
  });

  test('leaves alone the buttons that work without scripts', async ({ page }) => {
    expect(await clickEarly(page, ['plain', 'submit', 'native'])).toEqual(['submit before', 'native before']);
  });
});

test.describe('a tab left open across a deploy', () => {
  let dir, site, address;
  test.beforeEach(async ({ page }, testInfo) => {
    dir = testInfo.outputPath('site');
    cpSync(SITE_DIR, dir, { recursive: true });
    site = await serveSite(dir);
    await page.goto(site.origin);
    await hydrated(page);
    await page.waitForLoadState('networkidle');
    address = await footerLink(page).getAttribute('href');
  });
  test.afterEach(async ({ page }) => {
    await page.close();
    site.close();
  });

  const edit = (file, change) =>
    writeFileSync(join(dir, file), change(readFileSync(join(dir, file), 'utf8')));

  test('still navigates when every script has been replaced', async ({ page, allowErrors }) => {
    allowErrors(/status of 404/, /MIME type/);
    const rehash = (text) => text.replace(/\b[0-9a-f]{20}\b/g, (hash) => [...hash].reverse().join(''));
    for (const file of builtFiles().filter((name) => /\.(html|js|json)$/.test(name))) {
      edit(file, rehash);
      renameSync(join(dir, file), join(dir, rehash(file)));
    }
    await Promise.all([page.waitForEvent('load'), footerLink(page).click()]);
    await hydrated(page);
    await expect(page).toHaveURL(site.origin + address);
  });

  test('shows the new words when only content has changed', async ({ page }) => {
    edit(`/page-data${address}page-data.json`, (text) => {
      const json = JSON.parse(text);
      json.result.pageContext.frontmatter.title = 'Just deployed';
      return JSON.stringify(json);
    });
    await footerLink(page).click();
    await expect(page).toHaveTitle(/Just deployed/);
  });
});
