import { asNewVisitor, PHONE, DESKTOP, type Bench } from './browser';
import { figure, type Figure, type Sample } from './figure';
import { askToSaveData, BUDGETS, firstView, tooEarly, weightOf, type Download } from './firstView';

/** Gatsby would start prefetching three seconds after it hydrates. */
const PREFETCH_WAIT = 4000;

async function videoFigures(bench: Bench, siteDir: string): Promise<Figure[]> {
  const openHome = (motion: 'reduce' | 'no-preference', saveData = false): Promise<Download[]> =>
    asNewVisitor(bench, { ...DESKTOP, reducedMotion: motion }, async (page) => {
      if (saveData) await askToSaveData(page);
      return firstView(page, siteDir, '/', PREFETCH_WAIT);
    });
  const usual = await openHome('no-preference');
  const videoBeforePaint = usual.filter(({ isBeforePaint }) => isBeforePaint);
  return [
    figure('Hero video', ['under', BUDGETS.video, ' kB'], [['/', weightOf(usual, 'video')]]),
    figure(
      'Video before paint, with reduced motion or Save-Data',
      ['at most', 0, ' kB'],
      [
        ['before paint', weightOf(videoBeforePaint, 'video')],
        ['reduced motion', weightOf(await openHome('reduce'), 'video')],
        ['Save-Data', weightOf(await openHome('no-preference', true), 'video')],
      ],
    ),
  ];
}

export async function sizeFigures(bench: Bench, siteDir: string): Promise<Figure[]> {
  const views = new Map<string, Download[]>();
  for (const address of new Set(['/', ...bench.pages])) {
    const view = await asNewVisitor(bench, PHONE, (page) => firstView(page, siteDir, address, PREFETCH_WAIT));
    views.set(address, view);
    console.log(
      `${address} ships ${weightOf(view, 'script').toFixed(1)} kB of scripts and ${weightOf(view, 'rest').toFixed(1)} kB besides`,
    );
  }
  const each = (measure: (view: Download[]) => number): Sample[] =>
    [...views].map(([address, view]) => [address, measure(view)]);
  const rest = each((view) => weightOf(view, 'rest'));

  return [
    figure(
      'JavaScript on a first view, gzip',
      ['at most', BUDGETS.scripts, ' kB'],
      each((view) => weightOf(view, 'script')),
    ),
    figure(
      'Scripts before first paint, besides the boot file',
      ['at most', 0],
      each((view) => tooEarly(view).length),
    ),
    figure(
      'Everything else on the home page, gzip',
      ['at most', BUDGETS.restOfHome, ' kB'],
      rest.slice(0, 1),
    ),
    ...(rest.length > 1
      ? [figure('Everything else on other pages, gzip', ['at most', BUDGETS.rest, ' kB'], rest.slice(1))]
      : []),
    ...(await videoFigures(bench, siteDir)),
  ];
}
