import { z } from 'zod';
import { icon, listOf, percent, text } from './fields';
import { hotTicks, tone } from './picture';

const caption = {
  icon: icon.optional(),
  label: text('The words on the left.'),
  value: text('The words on the right. With a tone they sit in a pill.').optional(),
  tone: tone.optional(),
};

const specimenRow = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('pair'), ...caption }),
  z.strictObject({ kind: z.literal('switch'), icon: caption.icon, label: caption.label }),
  z.strictObject({ kind: z.literal('meter'), ...caption, percent: percent('How full the meter is.') }),
  z.strictObject({ kind: z.literal('ticks'), ...caption, hot: hotTicks.optional() }),
  z.strictObject({
    kind: z.literal('columns'),
    ...caption,
    heights: listOf(percent('A height from 0 to 100.'), 'The columns. The last is copper.', 16),
  }),
  z.strictObject({
    kind: z.literal('chain'),
    steps: listOf(text('One short word.'), 'Linked pills. The last is copper.', 4),
  }),
  z.strictObject({
    kind: z.literal('boxes'),
    steps: listOf(text('One or two characters.'), 'A row of boxes. The last is copper.', 7),
  }),
  z.strictObject({
    kind: z.literal('matrix'),
    columns: listOf(text('One short word.'), 'The column headings.', 4),
    rows: listOf(
      z.strictObject({
        label: text('The row heading.'),
        on: listOf(text('A column heading.'), 'The filled dots.'),
      }),
      'The rows.',
      4,
    ),
  }),
]);

export const specimen = listOf(specimenRow, 'A small drawing of the feature at work, row by row.', 4);

export type SpecimenRow = z.output<typeof specimenRow>;
