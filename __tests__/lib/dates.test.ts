import { addDays, dayFrom, daysBetween, localDay, longDate, shortDate } from '../../src/lib/dates';

test.each([
  [2024, 2, 29, '2024-02-29'],
  [2025, 2, 29, undefined],
  [2025, 4, 31, undefined],
  [2025, 13, 1, undefined],
  [2025, 1, 0, undefined],
  [25, 1, 3, undefined],
])('year %i, month %i, date %i is %s', (year, month, date, day) => {
  expect(dayFrom(year, month, date)).toBe(day);
});

test('days are counted across clock changes and New Year', () => {
  expect(daysBetween('2025-03-08', '2025-03-10')).toBe(2);
  expect(daysBetween('2025-11-03', '2025-11-01')).toBe(-2);
  expect(addDays('2025-12-31', 1)).toBe('2026-01-01');
});

test('a day is written the US way', () => {
  expect(shortDate('2025-01-03')).toBe('1/3/2025');
  expect(longDate('2025-01-03')).toBe('Friday, January 3');
});

test('today lasts from one local midnight to the next', () => {
  expect(localDay(new Date(2025, 0, 3, 0, 0))).toBe('2025-01-03');
  expect(localDay(new Date(2025, 0, 3, 23, 59))).toBe('2025-01-03');
});
