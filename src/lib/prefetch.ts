/** Marks the link that a mouse or pen last rested on. */
export const POINTED_AT = 'data-pointed-at';

/** Files end in no slash. */
const PAGES = { href_matches: ['/', '/*/'] };

/**
 * Has the browser fetch a page of the site when its link is pointed at or pressed, and lay out the one that is
 * marked. Left to itself it would start that too late for a quick click, and on phones for links only seen.
 */
export const SPECULATION_RULES = /* @__PURE__ */ JSON.stringify({
  prefetch: [{ where: PAGES, eagerness: 'moderate' }],
  prerender: [{ where: { and: [PAGES, { selector_matches: `[${POINTED_AT}]` }] }, eagerness: 'immediate' }],
});
