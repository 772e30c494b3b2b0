import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { firstPaint, hydrated } from './browser';

/** In kB of 1,000 bytes, gzipped. The browser tests and the benchmark share them. */
export const BUDGETS = { scripts: 150, rest: 100, restOfHome: 130, video: 1000 } as const;

export interface Download {
  path: string;
  kind: 'script' | 'video' | 'rest';
  kB: number;
  isBeforePaint: boolean;
}

function kindOf(path: string): Download['kind'] {
  if (path.endsWith('.js')) return 'script';
  return /\.(mp4|webm)$/.test(path) ? 'video' : 'rest';
}

function kilobytes(siteDir: string, path: string): number {
  const body = readFileSync(join(siteDir, decodeURIComponent(path).replace(/\/$/, '/index.html')));
  return Math.min(body.length, gzipSync(body).length) / 1000;
}

/** Each of the site's own files that opening a page fetches, until it has been left alone for `linger` ms. */
export async function firstView(
  page: Page,
  siteDir: string,
  address: string,
  linger = 0,
): Promise<Download[]> {
  const requested = new Set<string>();
  page.on('request', (request) => requested.add(request.url()));
  await page.goto(address);
  await hydrated(page);
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(linger);

  const early = await page.evaluate(
    (paint) =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name, startTime }) => (startTime < paint ? name : [])),
    await firstPaint(page),
  );
  return [...requested]
    .map((url) => new URL(url))
    .filter(({ origin }) => origin === new URL(page.url()).origin)
    .map(({ href, pathname: path }) => ({
      path,
      kind: kindOf(path),
      kB: kilobytes(siteDir, path),
      isBeforePaint: early.includes(href),
    }));
}

export const weightOf = (downloads: Download[], wanted: Download['kind']): number =>
  downloads.reduce((sum, { kind, kB }) => sum + (kind === wanted ? kB : 0), 0);

/** Scripts and video that did not wait for first paint, the boot file apart. */
export const tooEarly = (downloads: Download[]): string[] =>
  downloads
    .filter(({ path, kind, isBeforePaint }) => isBeforePaint && kind !== 'rest' && !path.startsWith('/boot-'))
    .map(({ path }) => path);

export const askToSaveData = async (page: Page): Promise<unknown> =>
  page.addInitScript("Object.defineProperty(navigator.connection, 'saveData', { value: true })");
