import type { ReactElement, ReactNode } from 'react';
import styled from 'styled-components';
import type { Item } from '../model/lists';
import { balancedColumns } from './columns';
import { entranceOf, followsIn } from './reveal';
import { Figure } from './text';
import { room } from './tokens';

export const StatItem = styled.li`
  padding-left: 1.5rem;
  border-left: 1px solid var(--rule);
  ${followsIn}

  ${Figure} {
    /* Long figures shrink to their column rather than spill out of it. */
    font-size: min(var(--t-figure), 170cqi / var(--across) / var(--longest));
    white-space: nowrap;
  }
  p + p {
    max-width: 15em;
    margin-top: 0.25rem;
    color: var(--fg-2);
    font-size: var(--t-compact);
    line-height: 1.45;
  }
  ${room.narrow} {
    padding-left: 1rem;
  }
`;

const Row = styled.ul`
  --across: var(--columns);
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: 2.5rem 2rem;

  ${room.narrow} {
    --across: var(--narrow-columns);
    gap: 1.5rem 1rem;
  }
`;

interface StatListProps {
  stats: Item<'stats'>[];
  /** Draws a figure, where that takes more than its text. */
  figure?: (value: string) => ReactNode;
  className?: string;
}

export function StatList({ stats, figure = (value) => value, className }: StatListProps): ReactElement {
  const style = {
    '--columns': balancedColumns(stats.length, 4),
    '--narrow-columns': stats.length > 3 ? 2 : 1,
    '--longest': Math.max(...stats.map(({ value }) => value.length)) + 1,
  };
  return (
    <Row className={className} style={style}>
      {stats.map(({ value, label }, index) => (
        <StatItem key={index} style={entranceOf(index)}>
          <Figure>{figure(value)}</Figure>
          <p>{label}</p>
        </StatItem>
      ))}
    </Row>
  );
}
