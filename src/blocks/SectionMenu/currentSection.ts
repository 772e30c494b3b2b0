import { SECTION_IN_VIEW_THRESHOLD, SECTION_MENU_OFFSET } from '../../lib/constants';

export type Follow = 'top' | 'middle';
type Box = Pick<DOMRect, 'top' | 'bottom'>;

/** A section taller than the window counts as half in view when it fills half of the window. */
function isHalfInView({ top, bottom }: Box, windowHeight: number): boolean {
  const visible = Math.min(bottom, windowHeight) - Math.max(top, 0);
  return visible >= Math.min(bottom - top, windowHeight) * SECTION_IN_VIEW_THRESHOLD;
}

/** The index of the section being read. Before any is reached, that is the first. */
export function currentSection(boxes: Box[], follow: Follow, windowHeight: number): number {
  const halfInView = follow === 'middle' ? boxes.findIndex((box) => isHalfInView(box, windowHeight)) : -1;
  const lastReached = boxes.findLastIndex(({ top }) => top <= SECTION_MENU_OFFSET);
  return Math.max(halfInView, lastReached, 0);
}
