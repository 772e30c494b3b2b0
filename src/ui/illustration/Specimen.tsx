import type { ReactElement } from 'react';
import type { SpecimenRow } from '../../model/specimen';

export function Specimen({ rows }: { rows: SpecimenRow[] }): ReactElement {
  return <div aria-hidden="true">{rows.length}</div>;
}
