// Part of the boot file, so it runs in the browser.
import { MAY_WAIT } from '../../lib/constants';

const afterFrame = (): Promise<unknown> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Lays out what the first paint left out: a section a frame, or all at once when a position must be exact. */
export async function drawInTurn(hydration: Promise<void>): Promise<void> {
  const waiting = document.querySelectorAll(`[${MAY_WAIT}]`);
  const draw = (section: Element): void => section.removeAttribute(MAY_WAIT);
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];

  // After Back or a reload, the browser returns to a position that was measured on the whole page.
  if (load?.type !== 'navigate') return waiting.forEach(draw);
  addEventListener('scroll', () => waiting.forEach(draw), { once: true });

  await hydration;
  for (const section of waiting) {
    await afterFrame();
    // One that is on screen is laid out already, and unmarking it would nudge its text by a pixel.
    if (section.getBoundingClientRect().top >= innerHeight) draw(section);
  }
}
