import { isPageAddress } from '../../lib/addresses';
import type { List } from '../../model/lists';
import type { PlacedBlock } from '../body/blocks';
import { attributeOf } from '../headings';
import { quoted, suggest } from '../wording';
import type { Showing } from './lists';

/** The few rules that a block's definition has no way to state. */
export function checkBlock({ name, attributes, element, spotOf }: PlacedBlock): void {
  if (attributes.group && attributes.list)
    spotOf('group').report([`<${name}> shows a group or a list, not both.`, 'Remove one of them.']);
  if (!attributes.labelHeading !== !attributes.valueHeading) {
    spotOf().report([
      'A table needs both labelHeading and valueHeading.',
      'Add the other, or remove this one.',
    ]);
  }
  if (!attributes.secondLabel && (attributes.secondTo || attributes.secondMessage)) {
    spotOf().report(['The second button has no words, so it would not show.', 'Add secondLabel="…".']);
  }
  const ids = element.children.flatMap(
    (child) => (child.type === 'mdxJsxFlowElement' && attributeOf(child, 'id')) || [],
  );
  if (attributes.selected && ids.length > 0 && !ids.includes(attributes.selected)) {
    spotOf('selected').report([
      `No tab has the id ${quoted(attributes.selected)}.`,
      suggest(attributes.selected, ids),
    ]);
  }
}

/** What a block asks of the list that it shows. */
export function checkShowing({ block, list, fields }: Showing): void {
  if (block?.name === 'Stats' && block.attributes.layout === 'bars') {
    const odd = (list as List<'stats'>).items.find(({ value }) => !/^(100|\d\d?(\.\d+)?)%$/.test(value));
    if (odd)
      block
        .spotOf('layout')
        .report([
          `Bars show percentages up to 100%, and ${quoted(odd.value)} is not one.`,
          'Use layout="row".',
        ]);
  }
  for (const { value, path, spot } of fields.filter((field) => field.path.at(-1) === 'to')) {
    if (block?.name === 'Index' && !isPageAddress(value)) {
      spot.report([
        '<Index> lists pages of this site, and this is not one.',
        'Write an address such as /services/.',
      ]);
    }
    if (block?.name === 'SectionMenu' && !(list as List<'links'>).items[Number(path.at(-2))]?.label) {
      spot.report(['An entry of <SectionMenu> needs words.', 'Add label: … to it.']);
    }
  }
}
