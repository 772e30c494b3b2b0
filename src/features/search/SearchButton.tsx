import type { ReactElement } from 'react';
import { RoundButton } from '../../ui/Button';
import { useWords } from '../../ui/frame';
import { Icon } from '../../ui/Icon';

export function SearchButton(): ReactElement {
  return (
    <RoundButton type="button" aria-label={useWords().search}>
      <Icon name="search" />
    </RoundButton>
  );
}
