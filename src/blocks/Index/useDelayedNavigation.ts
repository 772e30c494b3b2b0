import { navigate } from 'gatsby';
import { useEffect, useRef, type MouseEvent } from 'react';
import { CARD_NAVIGATION_DELAY } from '../../lib/constants';
import { isPlainClick } from '../../ui/PageLink';

/** A click handler that lets a card show its press before leaving. Opening a new tab is left alone. */
export function useDelayedNavigation(): (event: MouseEvent, to: string) => void {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  return (event, to) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    clearTimeout(timer.current);
    timer.current = setTimeout(() => void navigate(to), CARD_NAVIGATION_DELAY);
  };
}
