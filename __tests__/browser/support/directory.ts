import { readContent } from '../../../src/check';

/** The content as the build read it, so that no test repeats today's words or counts. */
export const { content } = readContent(process.cwd());

/** The first published page that uses a block in this way. */
export const pageWith = (block, uses = (attributes) => Boolean(attributes)) =>
  content.pages.find(({ blocks }) => blocks.some(({ name, attributes }) => name === block && uses(attributes)));

/** Keeps the page as it was built until the returned function is called. */
export async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.fallback()));
  return release;
}
