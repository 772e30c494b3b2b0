import type { GatsbyBrowser } from 'gatsby';
import { startTransition, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';

let wrapInFrame: NonNullable<GatsbyBrowser['wrapPageElement']>;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Gatsby waits for this. The frame is in the same file as Gatsby, but starts up in a task of its own. */
export const onClientEntry: GatsbyBrowser['onClientEntry'] = async () => {
  await nextTask();
  ({ wrapPageElement: wrapInFrame } = await import(
    /* webpackMode: "eager" */ './src/layout/wrapPageElement'
  ));
  await nextTask();
};

export const wrapPageElement: GatsbyBrowser['wrapPageElement'] = (page, options) =>
  wrapInFrame(page, options);

/** Scripts arrive after first paint, by when the visitor may have scrolled. Leave them where they are. */
export const shouldUpdateScroll: GatsbyBrowser['shouldUpdateScroll'] = ({ prevRouterProps }) =>
  Boolean(prevRouterProps);

/** A link's page is fetched when it is pointed at, not whenever it is on screen. */
export const disableCorePrefetching: GatsbyBrowser['disableCorePrefetching'] = () => true;

/** As a transition, React adopts the page in short slices rather than in one long task. */
function hydrateInSlices(site: ReactNode, container: Element): void {
  startTransition(() => void hydrateRoot(container, site));
}

/** In development the page arrives empty, and Gatsby's own renderer draws it. */
export const replaceHydrateFunction = (): typeof hydrateInSlices | undefined =>
  process.env.NODE_ENV === 'production' ? hydrateInSlices : undefined;
