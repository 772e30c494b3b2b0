const DAY = 86_400_000;

/** Biweekly periods, worked out without the code under test. */
export const biweekly = (firstDay, count = 26) =>
  Array.from({ length: count }, (_, index) => {
    const day = (offset) =>
      new Date(Date.parse(firstDay) + (index * 14 + offset) * DAY).toISOString().slice(0, 10);
    return { period: index + 1, payBegin: day(0), payEnd: day(13), timeDue: day(15), checkDate: day(19) };
  });

/** Paid from 1/3/2025 to 12/19/2025. */
export const YEAR_2025 = { year: 2025, sample: false, periods: biweekly('2024-12-15') };
/** Paid from 1/2/2026 to 12/18/2026. */
export const YEAR_2026 = { year: 2026, sample: true, periods: biweekly('2025-12-14') };

export const PAYROLL_WORDS = {
  checkDate: { label: 'Next pay day', usually: 'Every two weeks', column: 'Check date', event: 'Pay day' },
  timeDue: { label: 'Next deadline', usually: 'Before pay day', column: 'Time due', event: 'Timesheet due' },
  upcoming: {
    detail: '{when}, for {begin} to {end}',
    usualDetail: 'See the calendar.',
    none: 'Not published yet',
    noneDetail: 'Ask payroll.',
  },
  calendar: {
    heading: 'Payroll calendar',
    description: 'Every date.',
    open: 'View Calendar',
    title: '{year} calendar',
    summary: '{count} periods.',
    year: 'Year',
    month: 'Month',
    period: 'Period',
    payBegin: 'Pay begin',
    payEnd: 'Pay end',
    next: 'Next',
    print: 'Print',
    download: 'Download',
  },
  download: { name: 'Payroll {year}', detail: 'Period {period}, {begin} to {end}.' },
};
