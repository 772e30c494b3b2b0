import type { GatsbyBrowser } from 'gatsby';

export { wrapPageElement } from './src/layout/wrapPageElement';

/** Scripts arrive after first paint, by when the visitor may have scrolled. Leave them where they are. */
export const shouldUpdateScroll: GatsbyBrowser['shouldUpdateScroll'] = ({ prevRouterProps }) =>
  Boolean(prevRouterProps);

/** A link's page is fetched when it is pointed at, not whenever it is on screen. */
export const disableCorePrefetching: GatsbyBrowser['disableCorePrefetching'] = () => true;
