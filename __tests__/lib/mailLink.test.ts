import fc from 'fast-check';
import { mailLink } from '../../src/lib/mailLink';

test('spaces, plus signs and line breaks are spelled as mail programs read them', () => {
  expect(mailLink('a@example.com', { subject: 'C++ work', body: 'a\nb\r\nc' })).toBe(
    'mailto:a@example.com?subject=C%2B%2B%20work&body=a%0D%0Ab%0D%0Ac',
  );
});

test('any body comes back whole, and adds no header', () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom('&cc=', '#', '%0A', '+'), fc.string({ unit: 'grapheme' })),
  });
  const roundTrip = fc.property(text, (body) => {
    const [, ...rest] = mailLink('a@example.com', { subject: 's', body }).split(/[&#]/);
    expect(rest.map(decodeURIComponent)).toEqual([`body=${body}`]);
  });
  fc.assert(roundTrip, { seed: 1 });
});

test('half an emoji does not throw', () => {
  expect(mailLink('a@example.com', { subject: '\ud83d' })).toBe('mailto:a@example.com?subject=%EF%BF%BD');
});
