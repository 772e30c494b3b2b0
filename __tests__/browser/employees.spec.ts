import ICAL from 'ical.js';
import { readFileSync } from 'node:fs';
import { expect, hydrated, test } from './support';
import { content, pagesWith } from './support/siteContent';

const { calendars, payroll, benefits, words } = content.data;
const [employees] = pagesWith('Payroll');
const tabs = employees?.blocks.filter(({ name }) => name === 'Tab').map(({ attributes }) => attributes) ?? [];

/** The id of the tab that holds a block. */
const tabWith = (block) =>
  employees.blocks
    .slice(
      0,
      employees.blocks.findIndex(({ name }) => name === block),
    )
    .findLast(({ name }) => name === 'Tab')?.attributes.id ?? '';

const [calendar] = calendars;
const usDate = (day, options = {}) =>
  new Date(day).toLocaleDateString('en-US', { ...options, timeZone: 'UTC' });
const titleOf = ({ year }) => payroll.calendar.title.replace('{year}', year);

async function visit(page, hash = tabWith('Payroll')) {
  await page.goto(employees.address + (hash && `#${hash}`));
  await hydrated(page);
}

/** Keeps the page as it was built until the returned function is called. */
async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.fallback()));
  return release;
}

async function openCalendar(page) {
  await page.getByRole('button', { name: payroll.calendar.open }).press('Enter');
  return page.getByRole('dialog');
}

test.skip(!employees || !calendar, 'No page shows a payroll calendar.');

test('the chosen tab is open at first, and arrow keys and links reach the others', async ({ page }) => {
  const { selected = tabs[0].id } = employees.blocks.find(({ name }) => name === 'Tabs').attributes;
  await visit(page, '');
  await expect(page.getByRole('tab')).toHaveText(tabs.map(({ label }) => label));
  await expect(page.getByRole('tabpanel')).toHaveId(selected);

  await page.getByRole('tab', { selected: true }).press('Home');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('tabpanel')).toHaveId(tabs[1].id);

  for (const { id, label } of tabs) {
    await page.goto('about:blank');
    await visit(page, id);
    await expect(page.getByRole('tab', { selected: true })).toHaveText(label);
    await expect(page.getByRole('tabpanel')).toHaveId(id);
  }
});

test('outside sign-ins open in a new tab without opener access', async ({ page }) => {
  await visit(page);
  const links = await page.locator('main a[href^="http"]').all();
  expect(links.length).toBeGreaterThan(0);
  for (const link of links) {
    await expect(link).toHaveAttribute('target', '_blank');
    await expect(link).toHaveAttribute('rel', /noopener/);
  }
});

for (const [timezoneId, offset] of [
  ['Pacific/Honolulu', '-10:00'],
  ['Pacific/Kiritimati', '+14:00'],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('pay day is the same day all day, and the table reads as the file does', async ({ page }) => {
      const { checkDate } = calendar.periods[0];
      for (const time of ['00:01', '23:59']) {
        await page.clock.setFixedTime(`${checkDate}T${time}${offset}`);
        await visit(page);
        await expect(page.locator('main dd').first()).toHaveText(
          usDate(checkDate, { weekday: 'long', month: 'long', day: 'numeric' }),
        );
        await expect(page.locator('main dd').nth(1)).toContainText('Today');
      }
      const dialog = await openCalendar(page);
      await expect(dialog.locator('td[data-column="paid-last"]')).toContainText(
        calendar.periods.map((period) => usDate(period.checkDate)),
      );
    });
  });
}

for (const width of [320, 390, 700, 1280]) {
  test(`nothing moves at ${width} px when the next dates arrive`, async ({ page }) => {
    const releaseScripts = await holdScripts(page);
    await page.setViewportSize({ width, height: 800 });
    await page.clock.setFixedTime(`${calendar.periods[0].payEnd}T12:00Z`);
    await page.goto(`${employees.address}#${tabWith('Payroll')}`, { waitUntil: 'commit' });

    await expect(page.locator('main dd').first()).toHaveText(payroll.checkDate.usually);
    await page.evaluate(() => document.fonts.ready);
    const { height } = await page.getByRole('tabpanel').boundingBox();
    releaseScripts();
    await expect(page.locator('main dd').first()).not.toHaveText(payroll.checkDate.usually);
    expect(await page.getByRole('tabpanel').boundingBox()).toMatchObject({ height });
  });
}

test('the calendar opens at the next pay day, downloads its year, and closes with Escape', async ({
  page,
}) => {
  await page.clock.setFixedTime(`${calendar.periods.at(-1).payEnd}T00:00`);
  await visit(page);
  const dialog = await openCalendar(page);
  await expect(dialog).toHaveAccessibleName(titleOf(calendar));
  await expect(dialog.locator('[aria-current]')).toBeInViewport();

  const latest = calendars.at(-1);
  await dialog.getByRole('combobox').selectOption(String(latest.year));
  await expect(dialog).toHaveAccessibleName(titleOf(latest));
  const download = page.waitForEvent('download');
  await dialog.getByRole('link', { name: payroll.calendar.download }).press('Enter');
  const events = new ICAL.Component(ICAL.parse(readFileSync(await (await download).path(), 'utf8')))
    .getAllSubcomponents('vevent')
    .map((event) => String(event.getFirstPropertyValue('dtstart')));
  expect(events).toEqual(latest.periods.flatMap(({ timeDue, checkDate }) => [timeDue, checkDate]));

  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: payroll.calendar.open })).toBeFocused();
});

test('the open calendar prints alone and whole, on one page', async ({ page }) => {
  await visit(page);
  const dialog = await openCalendar(page);
  for (const format of ['Letter', 'A4']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('h1')).toBeHidden();
  expect(await dialog.getByRole('group').evaluate((rows) => rows.scrollHeight - rows.clientHeight)).toBe(0);
});

test('on a phone the check date comes first, and the table fits', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await visit(page);
  const dialog = await openCalendar(page);
  await expect(dialog.getByRole('columnheader').first()).toHaveText(payroll.checkDate.column);
  expect(await dialog.getByRole('group').evaluate((rows) => rows.scrollWidth - rows.clientWidth)).toBe(0);
});

test('each benefit opens a dialog of its own PDFs', async ({ page, request }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await visit(page, tabWith('Benefits'));
  for (const { name, category, documents } of benefits.items) {
    const opener = page.getByRole('button', { name: `${name} ${category}` });
    await opener.press('Enter');
    const dialog = page.getByRole('dialog', { name });
    await expect(dialog.getByRole('link')).toContainText(documents.map(({ title }) => title));

    for (const link of await dialog.locator('a[href^="/"][href$=".pdf"]').all()) {
      const response = await request.get(await link.getAttribute('href'));
      expect(response.headers()['content-type']).toBe('application/pdf');
      expect(await response.text()).toMatch(/^%PDF-/);
    }
    await dialog.getByRole('button', { name: words.close }).click();
    await expect(opener).toBeFocused();
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });

  test('every calendar and document unfolds in the page', async ({ page }) => {
    await page.goto(employees.address);
    for (const summary of await page.locator('main summary').all()) await summary.press('Enter');

    for (const year of calendars) {
      await expect(page.getByRole('table', { name: titleOf(year) }).getByRole('row')).toHaveCount(
        year.periods.length + 1,
      );
    }
    for (const { file } of benefits.items.flatMap(({ documents }) => documents)) {
      await expect(page.locator(`details a[href="${file}"]`).first()).toBeVisible();
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
