import { z } from 'zod';
import { text } from '../fields';

/** The words around the job board. */
export const jobs = z.strictObject({
  title: text("The job board's name for screen readers."),
  loading: text('The heading while the board loads.'),
  unavailable: text('The heading when the board is blocked, broken or shows nothing.'),
  unset: text('The heading when no board is set up, or JavaScript is off.'),
  howToApply: text('How to apply without the board. It shows under every heading, and under the board.'),
  emailLabel: text('The words before the careers mailbox.'),
  emailSubject: text('The subject that an email to that mailbox starts with.'),
});

export type Jobs = z.output<typeof jobs>;
