import type { ReactElement } from 'react';
import styled from 'styled-components';
import { useWords } from '../context/frame';

export const Tag = styled.span`
  display: inline-block;
  padding: 0.1rem 0.4rem 0;
  border: 1px solid color-mix(in srgb, var(--fg-2) 45%, transparent);
  border-radius: 4px;
  color: var(--fg-2);
  font: 500 0.6875rem/1.45 var(--sans);
  letter-spacing: 0.02em;
  text-transform: none;
  vertical-align: 0.08em;
  white-space: nowrap;
`;

/** Marks invented content. The search index looks for its attribute, to tag what it quotes. */
export function SampleTag(): ReactElement {
  return (
    <Tag data-sample="" data-pagefind-ignore="">
      {useWords().sample}
    </Tag>
  );
}

const NoteLine = styled.p`
  margin-top: 1rem;
  line-height: 1;
`;

interface AnyList {
  sample?: boolean;
  items: readonly (string | object)[];
}

export const hasSample = ({ sample, items }: AnyList): boolean =>
  sample || items.some((item) => typeof item === 'object' && 'sample' in item && item.sample);

/** The one tag under a block whose list, or any entry in it, is invented. */
export function SampleNote({ list }: { list: AnyList }): ReactElement | null {
  return hasSample(list) ? (
    <NoteLine>
      <SampleTag />
    </NoteLine>
  ) : null;
}

const PILL_COLORS = {
  plain: 'background: var(--ground-tint); color: var(--ink-2);',
  ok: 'background: var(--info-wash); color: var(--info);',
  hot: 'background: var(--action-wash); color: var(--action-strong);',
};

export const Pill = styled.span<{ $tone?: 'ok' | 'hot' }>`
  padding: 0.2em 0.65em;
  border-radius: 1em;
  font-size: 0.9em;
  font-weight: 600;
  white-space: nowrap;
  ${({ $tone }) => PILL_COLORS[$tone ?? 'plain']}
`;
