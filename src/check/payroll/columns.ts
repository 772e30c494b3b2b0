import type { PayPeriod } from '../../model/calendar';

export type Column = keyof PayPeriod;

/** Each column's usual heading, and the others that it goes by once case, spaces and signs are dropped. */
export const COLUMNS: Record<Column, { heading: string; pattern: RegExp }> = {
  period: { heading: 'Period', pattern: /^((pay(roll)?)?period|pp)(no|num|number)?$/ },
  payBegin: { heading: 'Pay Begin', pattern: /^(pay)?(period)?(begin|beginning|start)s?(date)?$/ },
  payEnd: { heading: 'Pay End', pattern: /^(pay)?(period)?(end|ending)s?(date)?$/ },
  timeDue: { heading: 'Time Due', pattern: /^time(sheets?|cards?)?(due|deadline)(date)?$/ },
  checkDate: { heading: 'Check Date', pattern: /^(check|paycheck|pay)(date|day)$/ },
};

export const COLUMN_NAMES = Object.keys(COLUMNS) as Column[];

export function columnHeaded(heading: string): Column | undefined {
  const letters = heading.toLowerCase().replace(/[^a-z0-9]/g, '');
  return COLUMN_NAMES.find((column) => COLUMNS[column].pattern.test(letters));
}
