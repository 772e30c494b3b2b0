import { test as base, expect } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchPrerendering } from '../../src/cli/benchmark/prerendering';
import { findTestBrowser } from '../../src/cli/chromium';
import { EMPTY_DRAFT } from '../../src/features/contact/draft';
import { splitAddress } from '../../src/lib/addresses';
import { JOB_BOARD_ADDRESS } from '../../src/lib/jobBoard';
import { testPage } from './support';
import { host } from './support/host';
import { pagesWith, words } from './support/siteContent';

const START = testPage('plain');
/** A prerendered page cannot be asked anything, so its script is given this long to run. */
const TIME_TO_RUN = 500;

const test = base.extend({
  host,
  /** A page of Puppeteer's. */
  async tab({ host }, use) {
    const browser = await launchPrerendering(findTestBrowser());
    const tab = await browser.newPage();
    await tab.goto(host.origin + START);
    await use(tab);
    await browser.close();
  },
});

/** Asked afresh each time, as the document may be replaced under the question. */
const asking = (tab, question) => expect.poll(() => tab.evaluate(question).catch(String));

const requested = (host, pattern) =>
  host.requests.map(({ path }) => path).filter((path) => pattern.test(path));

/** Rests the mouse on a link to the address, until that page has loaded out of sight. */
async function pointAt(tab, host, address) {
  await tab.$eval('main p a', (link, href) => link.setAttribute('href', href), address);
  await tab.hover('main p a');
  await expect.poll(() => requested(host, /\/app-\w+\.js$/)).toHaveLength(2);
  await sleep(TIME_TO_RUN);
  expect(requested(host, /\/$/)).toEqual([START, splitAddress(address).path]);
}

async function follow(tab) {
  await tab.mouse.down();
  await tab.mouse.up();
  await asking(tab, () => performance.getEntriesByType('navigation')[0].activationStart).toBeGreaterThan(0);
}

test('a prerendered page calls on no service until it is visited', async ({ tab, host }) => {
  await pointAt(tab, host, pagesWith('JobBoard')[0].address);
  await follow(tab);
  await expect.poll(() => requested(host, /\/$/)).toContain(JOB_BOARD_ADDRESS);
});

test('a prerendered form has the draft as it stood at the click', async ({ tab, host }) => {
  await pointAt(tab, host, words.contactPage);
  const draft = { ...EMPTY_DRAFT, fields: { ...EMPTY_DRAFT.fields, message: 'Written since' } };
  await tab.evaluate((text) => sessionStorage.setItem('contact-draft', text), JSON.stringify(draft));
  await follow(tab);
  await asking(tab, () => document.querySelector('[name=message]').value).toBe('Written since');
});

test('a prerendered page opens the tab that its link names, and Back leaves it', async ({ tab, host }) => {
  await pointAt(tab, host, `${testPage('blocks')}#deep-in-the-third`);
  await follow(tab);
  await asking(tab, () => {
    const { x, y, height } = document.getElementById('deep-in-the-third').getBoundingClientRect();
    return document.elementFromPoint(x + 1, y + height / 2)?.closest('h2, h3, h4')?.id;
  }).toBe('deep-in-the-third');

  await tab.evaluate(() => history.back());
  await asking(tab, () => location.pathname).toBe(START);
});
