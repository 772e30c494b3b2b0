import type { Page } from '@playwright/test';
import { asNewVisitor, DESKTOP, firstPaint, hydrated, type Bench } from './browser';
import { figure, median, repeat, type Figure, type Sample } from './figure';

/** Lighthouse's slow 4G, in ms and bytes a second. */
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const HOVER_TIME = 500;
/** It links to every page. */
const START = '/site-map/';

/** Both ways begin alike, with the fonts and shared scripts cached. */
async function startOnSlowLink(page: Page): Promise<void> {
  await page.goto(START, { waitUntil: 'networkidle' });
  await hydrated(page);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_LINK);
}

async function fullLoad(page: Page, address: string): Promise<number> {
  await startOnSlowLink(page);
  await page.goto(address, { waitUntil: 'commit' });
  return firstPaint(page);
}

/** From the click to the frame after the new page's heading appears. */
async function inSite(page: Page, address: string): Promise<number> {
  await startOnSlowLink(page);
  const link = page.locator(`a[href="${address}"]:visible`).last();
  await link.hover();
  await page.waitForTimeout(HOVER_TIME);
  return link.evaluate(
    (anchor: HTMLElement) =>
      new Promise<number>((resolve) => {
        const heading = document.querySelector('h1')?.textContent;
        const clicked = performance.now();
        new MutationObserver(() => {
          if (document.querySelector('h1')?.textContent === heading) return;
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clicked)));
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
        anchor.click();
      }),
  );
}

export async function navigationFigure(bench: Bench): Promise<Figure> {
  const ratios: Sample[] = [];
  for (const address of bench.pages.filter((page) => page !== START)) {
    const pairs = await repeat(bench.runs, async () => ({
      inPlace: await asNewVisitor(bench, DESKTOP, (page) => inSite(page, address)),
      afresh: await asNewVisitor(bench, DESKTOP, (page) => fullLoad(page, address)),
    }));
    const inPlace = median(pairs.map((pair) => pair.inPlace));
    const afresh = median(pairs.map((pair) => pair.afresh));
    console.log(
      `${address} opens in ${inPlace.toFixed(0)} ms after a hover, and ${afresh.toFixed(0)} ms by a full load`,
    );
    ratios.push([address, inPlace / afresh]);
  }
  return figure('In-site navigation, against a full load', ['at most', 0.5, '×'], ratios);
}
