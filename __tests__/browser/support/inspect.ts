import AxeBuilder from '@axe-core/playwright';

/** What axe finds, best-practice rules included, one readable line each. */
export async function axeFindings(page, scope = 'html') {
  const { violations } = await new AxeBuilder({ page })
    .include(scope)
    // Quicker, and skips only other origins' frames, which are stand-ins here.
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 140)} ${failureSummary}`),
  );
}

/** Text that runs off the side of the window, or is cut off by a box that does not scroll. */
export const lostText = (page, scope = 'body') =>
  page.locator(scope).evaluate((root) => {
    const lost = document.documentElement.scrollWidth > innerWidth ? ['The page scrolls sideways.'] : [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();

    while (walker.nextNode()) {
      const text = walker.currentNode;
      // A drawing is one image with a label, so its own lettering may be cropped.
      if (!text.data.trim() || text.parentElement.closest('[role=img], [aria-hidden=true]')) continue;
      if (!text.parentElement.checkVisibility()) continue;
      range.selectNode(text);
      const words = range.getBoundingClientRect();
      if (words.width === 0) continue;

      let box = text.parentElement;
      while (box && getComputedStyle(box).overflowX === 'visible') box = box.parentElement;
      if (box && (/auto|scroll/.test(getComputedStyle(box).overflowX) || box.clientWidth <= 1)) continue;
      const edge = box?.getBoundingClientRect() ?? { left: 0, right: innerWidth, bottom: Infinity };
      if (words.right > edge.right + 2 || words.left < edge.left - 2 || words.bottom > edge.bottom + 4)
        lost.push(text.data);
    }
    return lost;
  });

/** What is wrong with the focus just now, or else where it is. */
const inspectFocus = (page) =>
  page.evaluate(() => {
    const focused = document.activeElement;
    const region = focused.closest('header, main, footer, aside')?.tagName;
    const name = `${focused.tagName} "${focused.textContent.slice(0, 40)}"`;
    if (!region || focused.tagName === 'IFRAME') return { region };
    // A control that stretches over its card draws the ring on its ::after.
    if ([null, '::after'].every((part) => getComputedStyle(focused, part).outlineStyle === 'none'))
      return { region, fault: `${name} shows no focus ring` };

    const { left, top, right, bottom } = focused.getClientRects()[0];
    const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
    const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    const isInSight = focused.contains(document.elementFromPoint(x, y));
    return { region, fault: isInSight ? undefined : `${name} is out of sight` };
  });

/** Presses a key until the focus leaves `regions`, and lists each stop that could not be seen. */
export async function focusFaults(page, key, regions) {
  const faults = [];
  for (let stop = 0; stop < 400; stop++) {
    await page.keyboard.press(key);
    const { region, fault } = await inspectFocus(page);
    if (fault) faults.push(fault);
    if (!regions.includes(region)) return faults;
  }
  return [...faults, 'The focus is trapped.'];
}
