/** A mailto: link. Mail programs want CRLF for a line break, and read a + as itself. */
export function mailLink(mailbox: string, headers: { subject: string; body?: string }): string {
  const query = new URLSearchParams(headers).toString();
  return `mailto:${mailbox}?${query.replaceAll('+', '%20').replace(/(%0D)?%0A/g, '%0D%0A')}`;
}
