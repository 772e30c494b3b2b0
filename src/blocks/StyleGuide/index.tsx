import type { ReactElement } from 'react';
import type { BlockProps } from '../../model/blocks';
import { Blocks } from './Blocks';
import { Icons, Specimens } from './Gallery';

export function StyleGuide({ show, ...rest }: BlockProps<'StyleGuide'>): ReactElement {
  if (show === 'blocks') return <Blocks {...rest} />;
  return show === 'specimens' ? <Specimens /> : <Icons />;
}
