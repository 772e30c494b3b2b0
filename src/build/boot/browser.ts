// The one script that a page names. It runs in the browser, and the boot step compiles it.
import { drawInTurn } from './drawInTurn';

/** Both are filled in by the boot step. */
declare const BUNDLES: string[];
declare const COMPILATION_HASH: string;

/** For a browser that paints without saying so. */
const PAINT_REPORT_WAIT = 3000;
/** A large photo on a slow link must not keep the scripts waiting for long. */
const PHOTO_WAIT = 1000;

const html = document.documentElement;
const { page, chunks } = document.currentScript?.dataset ?? {};

/** A hidden tab never paints, and should be ready when it is shown. */
const firstPaint = (): Promise<unknown> =>
  new Promise((resolve) => {
    if (document.hidden) resolve(undefined);
    document.addEventListener('visibilitychange', resolve, { once: true });
    new PerformanceObserver((paints) => {
      if (paints.getEntriesByName('first-contentful-paint').length) resolve(undefined);
    }).observe({ type: 'paint', buffered: true });
    requestAnimationFrame(() => setTimeout(resolve, PAINT_REPORT_WAIT));
  });

/** The hero's photo is usually the largest paint, and should not share the link with the bundles. */
const heroPhoto = (): Promise<unknown> =>
  new Promise((resolve) => {
    const photo = document.querySelector<HTMLImageElement>('img[fetchpriority="high"]');
    if (!photo || document.hidden) return resolve(undefined);
    photo.decode().then(resolve, resolve);
    setTimeout(resolve, PHOTO_WAIT);
  });

const hydration = new Promise<void>((resolve) => {
  new MutationObserver(() => resolve()).observe(html, { attributeFilter: ['data-hydrated'] });
});

function loadBundles(): void {
  // Gatsby reads the chunk map only to prefetch links in view, which the site does not do.
  Object.assign(window, { pagePath: page, ___webpackCompilationHash: COMPILATION_HASH, ___chunkMapping: {} });
  for (const src of BUNDLES) {
    document.body.append(Object.assign(document.createElement('script'), { src, async: false }));
  }
  // Left to itself, Gatsby would ask for the page's own code two round trips later.
  for (const href of chunks?.split(' ') ?? []) {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'preload', as: 'script', href }),
    );
  }
}

const needsScript = (button: HTMLButtonElement): boolean =>
  !button.matches('[popovertarget], [commandfor]') && (button.type === 'button' || !button.form);

/** Holds the visitor's latest click, if it was on a button that does nothing yet, until React can answer it. */
async function replayEarlyClick(): Promise<void> {
  let held: HTMLButtonElement | undefined;
  const hold = (event: Event): void => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    held = button && needsScript(button) ? button : undefined;
    // React listens a little before it is ready, and must not see the click twice.
    if (held) event.stopPropagation();
  };
  addEventListener('click', hold, true);

  await hydration;
  removeEventListener('click', hold, true);
  // A task later, so that what React renders straight after hydrating is in place.
  setTimeout(() => held?.click());
}

void replayEarlyClick();
void drawInTurn(hydration);
void firstPaint().then(heroPhoto).then(loadBundles);
