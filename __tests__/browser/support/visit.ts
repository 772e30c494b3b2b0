/** Leaves a page as a visitor on a slow link has it: painted, with the bundles still on their way. */
export async function holdBundles(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/app-*.js', (route) => held.then(() => route.continue()));
  return release;
}

export const scrollOffset = (page) => page.evaluate(() => Math.round(scrollY));
