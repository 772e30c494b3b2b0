import express from 'express';
import { once } from 'node:events';
import { readBuilt, SITE_DIR } from './site';

/**
 * A second host for the built site, which ignores range requests as Cloudflare Pages does. It notes every
 * request, even those that the browser makes by itself, which Playwright does not see.
 */
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
export async function host({}, use) {
  const requests = [];
  const stalls = new Map();
  const server = express()
    .use(({ path, headers }, _response, next) => {
      requests.push({ path, range: headers.range });
      next();
    })
    .use(async ({ path }, response, next) => {
      if (!stalls.has(path)) return next();
      const { after, resumed } = stalls.get(path);
      const html = readBuilt(path);
      const cut = html.indexOf(after) + after.length;
      response.type('html').write(html.slice(0, cut));
      await resumed;
      response.end(html.slice(cut));
    })
    .use(express.static(SITE_DIR, { acceptRanges: false }))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');

  /** Sends a page only up to the end of some text, as a slow link does, until the returned function is called. */
  function stall(path, after) {
    let resume;
    stalls.set(path, { after, resumed: new Promise((resolve) => (resume = resolve)) });
    return resume;
  }
  await use({ origin: `http://127.0.0.1:${server.address().port}`, requests, stall });
  server.close().closeAllConnections();
}
