import { useEffect, useRef, useState, type RefObject } from 'react';
import { useInView } from 'react-intersection-observer';
import { prefersReducedMotion } from '../../ui/motion';
import { useHydrated } from '../../ui/useHydrated';

const savesData = (): boolean =>
  Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);

interface Film {
  video: RefObject<HTMLVideoElement | null>;
  /** For the element that must be on screen for the video to run. */
  screen: (element?: Element | null) => void;
  playing: boolean;
  toggle: () => void;
}

/**
 * Plays a video that has `preload="none"`, so its first play() is also its first request. That comes after
 * hydration, which follows first paint; a visitor who wants less motion or data has to ask for it.
 */
export function useFilm(): Film {
  const video = useRef<HTMLVideoElement>(null);
  const { ref: screen, inView } = useInView();
  const [choice, setChoice] = useState<boolean>();
  const startsItself = useHydrated() && !prefersReducedMotion() && !savesData();
  const playing = choice ?? startsItself;

  useEffect(() => {
    if (!playing || !inView) return;
    const element = video.current;
    element?.play().catch(({ name }: DOMException) => {
      // An abort is our own pause(). Anything else is a refusal, such as a phone saving its battery.
      if (name !== 'AbortError') setChoice(false);
    });
    return () => element?.pause();
  }, [playing, inView]);

  return { video, screen, playing, toggle: () => setChoice(!playing) };
}
