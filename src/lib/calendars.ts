import type { PayPeriod } from '../model/calendar';
import { shortDate } from './dates';

/** Where the build puts a year's calendar file, from the site's root. */
export const calendarPath = (year: number): string => `calendars/payroll-${year}.ics`;

/** What {period}, {begin} and {end} stand for in the labels of data/payroll.yaml. */
export const periodSlots = ({ period, payBegin, payEnd }: PayPeriod): Record<string, string | number> => ({
  period,
  begin: shortDate(payBegin),
  end: shortDate(payEnd),
});
