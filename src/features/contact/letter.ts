import type { Fields } from './fields';

/** Windows, and some mail programs elsewhere, ignore or cut a longer link. */
export const SAFE_LINK_LENGTH = 2000;

/** The form as an email: the message, signed with whatever else was filled in. */
export function letterOf({ name, lastName, email, phone, company, message }: Fields): string {
  const join = (parts: string[], between: string): string =>
    parts
      .map((part) => part.trim())
      .filter(Boolean)
      .join(between);
  return join([message, join([join([name, lastName], ' '), company, email, phone], '\n')], '\n\n');
}
