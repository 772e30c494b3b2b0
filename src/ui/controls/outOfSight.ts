import { RESTFUL, RESTING } from '../../lib/constants';
import { afterFrame } from '../scripts/afterFrame';

function markResting(isResting: (part: Element) => boolean): void {
  // All are measured before any is marked, so that the page is laid out once.
  const parts = [...document.querySelectorAll(RESTFUL)].map((part) => [part, isResting(part)] as const);
  for (const [part, rests] of parts) part.toggleAttribute(RESTING, rests);
}

const wakeAll = (): void => markResting(() => false);

/**
 * The browser restyles all of a page that a modal dialog makes inert, and again as it closes. What is out of sight
 * is spared until the dialog is seen to have gone.
 */
export function restWhatIsOutOfSight(dialog: Element): void {
  markResting((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return (bottom < 0 || top > innerHeight) && !part.contains(dialog);
  });
  for (const type of ['resize', 'scroll']) addEventListener(type, wakeAll, { once: true });
  dialog.addEventListener('close', () => afterFrame(wakeAll), { once: true });
}
