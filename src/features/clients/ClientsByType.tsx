import { useState, type ReactElement } from 'react';
import { useData } from '../../ui/page';
import { ClientCard } from './ClientCard';
import { ClientList } from './ClientList';
import { FilterBar } from './FilterBar';

export function ClientsByType(): ReactElement {
  const { clients, types, firstShown, sample } = useData('clients').public;
  const [type, setType] = useState<string>();
  const [expanded, setExpanded] = useState(false);

  const matches = clients.filter((client) => type === undefined || client.type === type);
  const shown = expanded ? matches.length : Math.min(matches.length, firstShown);
  return (
    <div>
      <FilterBar
        types={types}
        selected={type}
        onSelect={setType}
        shown={shown}
        count={matches.length}
        sample={sample}
      />
      <ClientList clients={matches} item={ClientCard} expanded={expanded} onExpand={setExpanded} />
    </div>
  );
}
