import type { ReactElement } from 'react';
import { ClientsByCategory } from '../../features/clients/ClientsByCategory';
import { ClientsByType } from '../../features/clients/ClientsByType';
import { CorporateClients } from '../../features/clients/CorporateClients';
import type { BlockProps } from '../../model/blocks';

export function Clients({ show, layout }: BlockProps<'Clients'>): ReactElement {
  if (show === 'corporate') return <CorporateClients />;
  return layout === 'tabs' ? <ClientsByCategory /> : <ClientsByType />;
}
