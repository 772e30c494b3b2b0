import puppeteer, { type Browser } from 'puppeteer-core';
import { LOOPBACK_ONLY } from '../chromium';

/**
 * Chromium prerenders nothing under Playwright, so Puppeteer drives whatever needs it. In a page that was
 * prerendered, `page.evaluate()` is right, but `page.url()` is stale and no injected script has run.
 * A DevTools session of its own, from `page.createCDPSession()`, turns prerendering off.
 */
export const launchPrerendering = (executablePath: string | undefined): Promise<Browser> =>
  puppeteer.launch({
    executablePath,
    // Emulation would not reach a prerendered page, and the sandbox refuses to run as root.
    args: [LOOPBACK_ONLY, '--force-prefers-reduced-motion', '--no-sandbox'],
  });
