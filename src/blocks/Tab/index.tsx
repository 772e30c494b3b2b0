import type { ReactElement, ReactNode } from 'react';
import type { BlockProps } from '../../model/blocks';
import { Flow } from '../../ui/Flow';
import { Spotlight } from '../../ui/Spotlight';

/** The contents of one panel. <Tabs> reads its other attributes. */
export function Tab({ picture, children }: BlockProps<'Tab'> & { children?: ReactNode }): ReactElement {
  const contents = <Flow>{children}</Flow>;
  return picture ? <Spotlight picture={picture}>{contents}</Spotlight> : contents;
}
