# The words around the payroll calendar. Its dates are in the payroll folder: see docs/payroll.md.
checkDate:
  label: Next pay day
  usually: Every two weeks
  column: Check date
  event: Pay day

timeDue:
  label: Next timesheet deadline
  usually: Before each pay day
  column: Time due
  event: Timesheet due

upcoming:
  detail: '{when}, for {begin} to {end}'
  usualDetail: The calendar has every date.
  none: Not published yet
  noneDetail: The next calendar will appear here.

calendar:
  heading: Payroll calendar
  description: Pay periods, timesheet deadlines and check dates.
  open: View Calendar
  title: '{year} payroll calendar'
  summary: '{count} biweekly periods.'
  year: Year
  month: Month
  period: Period
  payBegin: Pay begin
  payEnd: Pay end
  next: Next
  print: Print
  download: Download .ics

download:
  name: $company payroll {year}
  detail: Pay period {period}, {begin} to {end}.
