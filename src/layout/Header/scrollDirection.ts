import { useEffect } from 'react';
import { SCROLL_DOWN_THRESHOLD, SCROLL_TOP_THRESHOLD } from '../../lib/constants';

type Direction = 'up' | 'down';

export function nextDirection(current: Direction, from: number, to: number): Direction {
  if (to < SCROLL_TOP_THRESHOLD || to < from) return 'up';
  return to > from && to > SCROLL_DOWN_THRESHOLD ? 'down' : current;
}

/** Keeps `data-scroll` on <html>, where styles read it without React rendering anything. */
export function useScrollDirection(): void {
  useEffect(() => {
    const { dataset } = document.documentElement;
    let direction: Direction = 'up';
    let offset = scrollY;

    const onScroll = (): void => {
      direction = nextDirection(direction, offset, scrollY);
      offset = scrollY;
      if (dataset.scroll !== direction) dataset.scroll = direction;
    };
    addEventListener('scroll', onScroll, { passive: true });
    return () => removeEventListener('scroll', onScroll);
  }, []);
}
