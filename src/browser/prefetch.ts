import { isPageAddress, splitAddress } from '../lib/addresses';
import { POINTED_AT } from '../lib/prefetch';

const HOVER_WAIT = 80;

const linkOf = ({ target }: Event): Element | null => (target as Element).closest('a');

function onPointerRest(step: (event: Event) => void): void {
  let timer: ReturnType<typeof setTimeout>;
  document.addEventListener('pointerover', (event) => {
    clearTimeout(timer);
    if (event.pointerType !== 'touch') timer = setTimeout(step, HOVER_WAIT, event);
  });
}

/** The speculation rules prerender the marked link's page, and drop it when the mark moves on. */
function mark(event: Event): void {
  const link = linkOf(event);
  if (!link || link.hasAttribute(POINTED_AT)) return;
  document.querySelector(`[${POINTED_AT}]`)?.removeAttribute(POINTED_AT);
  link.setAttribute(POINTED_AT, '');
}

/** Readies the page that a link is pointed at. A browser that reads no speculation rules warms its cache. */
export function prefetchOnIntent(): void {
  if (HTMLScriptElement.supports('speculationrules')) return onPointerRest(mark);
  const fetched = new Set([location.pathname + location.search]);

  function fetchPageOf(event: Event): void {
    const href = linkOf(event)?.getAttribute('href') ?? '';
    const { path, query } = splitAddress(href);
    if (!isPageAddress(href) || fetched.has(path + query)) return;
    fetched.add(path + query);
    // The link itself will say so if the page cannot be reached.
    fetch(path + query, { priority: 'low' }).catch(() => {});
  }

  document.addEventListener('pointerdown', fetchPageOf);
  onPointerRest(fetchPageOf);
}
