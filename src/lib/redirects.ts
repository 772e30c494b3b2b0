import { splitAddress } from './addresses';
import { canonicalLink } from './canonicalLink';

/** Cloudflare Pages ignores any rule after this many, and any longer one. */
export const REDIRECT_LIMITS = { rules: 2000, ruleLength: 1000 } as const;

/** Netlify serves the fallback page unless the rule is forced. Cloudflare skips that line and needs both spellings. */
export function redirectRules(from: string, to: string): string[] {
  const path = new URL(from, 'https://host').pathname;
  const spellings = new Set([path, path.replace(/\/$/, '')]);
  return [`${path} ${to} 301!`, ...[...spellings].map((spelling) => `${spelling} ${to} 301`)];
}

/** Where a link to an old address leads today, with its query and anchor. Any other link stays as it is. */
export function followMove(href: string, moved: Record<string, string> = {}): string {
  if (!href.startsWith('/')) return href;
  const { path, query, hash } = splitAddress(canonicalLink(href));
  return Object.hasOwn(moved, path) ? `${moved[path]}${query}${hash}` : href;
}
