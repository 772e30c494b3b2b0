import { fillFacts, fillSlots } from '../../src/lib/facts';

test('only known names are filled, and a value is never read as a pattern', () => {
  expect(fillFacts("$company's $1.5M, $constructor, $$company", { company: 'A $& B' })).toBe(
    "A $& B's $1.5M, $constructor, $company",
  );
});

test('slots are filled once', () => {
  expect(fillSlots('{count} of {title} {other}', { count: 0, title: '{count}' })).toBe(
    '0 of {count} {other}',
  );
});
