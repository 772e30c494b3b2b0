/** A calendar day as YYYY-MM-DD, which reads the same in every time zone. */
export type Day = string;

export interface PayPeriod {
  period: number;
  payBegin: Day;
  payEnd: Day;
  timeDue: Day;
  checkDate: Day;
}

/** One file of content/data/payroll/. */
export interface PayrollCalendar {
  year: number;
  sample: boolean;
  periods: PayPeriod[];
}
