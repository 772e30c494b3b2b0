import { MAY_WAIT } from '../lib/constants';
import { isReturnVisit } from '../lib/navigation';
import { afterFrame } from '../ui/scripts/afterFrame';

/** Takes a step after the page has painted, and all of it has been laid out. */
export function onceLaidOut(step: () => void): void {
  afterFrame(() => (document.querySelector(`[${MAY_WAIT}]`) ? onceLaidOut(step) : afterFrame(step)));
}

/** Lays out what the first paint skipped: a section each frame, or all at once when true heights are needed. */
export function layOutTheRest(): void {
  const waiting = [...document.querySelectorAll(`[${MAY_WAIT}]`)];
  const layOut = (count: number): void =>
    waiting.splice(0, count).forEach((section) => section.removeAttribute(MAY_WAIT));

  function next(): void {
    layOut(1);
    // Measuring lays it out in this task, which leaves the next frame only the painting.
    document.body.getBoundingClientRect();
    if (waiting.length > 0) afterFrame(next);
  }

  if (isReturnVisit()) return layOut(Infinity);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => layOut(Infinity), { once: true });
  afterFrame(next);
}
