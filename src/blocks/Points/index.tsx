import type { ReactElement } from 'react';
import type { BlockProps } from '../../model/blocks';
import { ActionLink } from '../../ui/Actions';
import { Checks } from '../../ui/Checks';
import { columnsFor } from '../../ui/columns';
import { ItemText } from '../../ui/ItemText';
import { useList } from '../../ui/page';
import { entranceOf } from '../../ui/reveal';
import { SampleNote } from '../../ui/tags';
import { Badge, List } from './styles';

export function Points({
  layout = 'columns',
  pace,
  headingTag,
  ...source
}: BlockProps<'Points'>): ReactElement {
  const list = useList('points', source);
  return (
    <div>
      <List $layout={layout} style={columnsFor(list.items.length, layout === 'grid' ? 2 : 4)}>
        {list.items.map((item, index) => (
          // A card takes focus so that a keyboard or a finger can light it up, as a pointer does.
          <li
            key={index}
            style={entranceOf(index, pace)}
            tabIndex={layout === 'cards' && !item.link ? 0 : undefined}
          >
            <div>
              <ItemText item={item} headingTag={headingTag} />
              {item.badge && <Badge $tone="ok">{item.badge}</Badge>}
              {item.details && <Checks lines={item.details} />}
            </div>
            {item.link && <ActionLink action={item.link} look={layout === 'rows' ? 'outline' : 'link'} />}
          </li>
        ))}
      </List>
      <SampleNote list={list} />
    </div>
  );
}
