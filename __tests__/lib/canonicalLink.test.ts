import { canonicalLink, enquiryLink } from '../../src/lib/canonicalLink';

test.each([
  ['/contact', '/contact/'],
  ['/contact?a=1#form', '/contact/?a=1#form'],
  ['/', '/'],
  ['/documents/guide.pdf', '/documents/guide.pdf'],
  ['#top', '#top'],
  ['https://example.com/a', 'https://example.com/a'],
  ['tel:(517)%20555-0100', 'tel:+15175550100'],
  ['tel:(517) 555-0100 ext. 12', 'tel:+15175550100'],
  ['tel:+44 20 7946 0000', 'tel:+442079460000'],
])('%s is written %s', (typed, canonical) => {
  expect(canonicalLink(typed)).toBe(canonical);
});

test("an enquiry's message arrives as typed, before the hash", () => {
  const message = 'R&D #1: 100% <b>sure</b>?';
  const url = new URL(enquiryLink('/contact#contact-form', message), 'https://example.com');
  expect([url.pathname, url.searchParams.get('message'), url.hash]).toEqual([
    '/contact/',
    message,
    '#contact-form',
  ]);
});
