import { css } from 'styled-components';
import { MAY_WAIT } from '../../lib/constants';

/**
 * Spread on a stretch of the page that need not be laid out before the first screen paints.
 * Only built HTML carries the mark, and src/browser/layOut.ts takes it off again.
 */
export const mayWait = typeof window === 'undefined' ? { [MAY_WAIT]: '' } : {};

/** An anchor needs the true height of all that is above it, and so does a return to where the visitor was. */
export const firstScreenFirst = css`
  @media screen and (scripting: enabled) {
    [${MAY_WAIT}]:not(:target, :has(:target, ~ :target, ~ * :target)) {
      content-visibility: auto;
      /* Chromium draws all that is within 150vh of the window. Below a full first screen, that is one section. */
      contain-intrinsic-block-size: auto 150vh;
      overflow-anchor: none;
    }
  }
`;
