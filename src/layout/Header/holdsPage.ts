import { canonicalLink } from '../../lib/addresses';
import type { LinkGroup } from '../../model/view';

/** Whether a menu or one of its groups leads to the page at `pathname`. */
export const holdsPage = (
  { to, groups = [] }: { to?: string; groups?: LinkGroup[] },
  pathname: string,
): boolean =>
  [to, ...groups.flatMap(({ links }) => links.map((link) => link.to))].some(
    (link) => link !== undefined && canonicalLink(link) === canonicalLink(pathname),
  );
