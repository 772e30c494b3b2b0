import { RESTFUL, RESTING } from '../../lib/constants';

function markResting(isResting: (part: Element) => boolean): void {
  // All are measured before any is marked, so that the page is laid out once.
  const parts = [...document.querySelectorAll(RESTFUL)].map((part) => [part, isResting(part)] as const);
  for (const [part, rests] of parts) part.toggleAttribute(RESTING, rests);
}

const wakeAll = (): void => markResting(() => false);

/** A modal dialog makes the page inert, and the browser restyles all of it. What is out of sight is spared. */
export function restWhatIsOutOfSight(dialog: Element): void {
  markResting((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return (bottom < 0 || top > innerHeight) && !part.contains(dialog);
  });
  for (const type of ['resize', 'scroll']) addEventListener(type, wakeAll, { once: true });
}
