import type { ReactElement } from 'react';
import type { Ground } from '../../model/fields';
import type { Picture } from '../../model/picture';

interface IllustrationProps {
  picture: Picture;
  /** The ground that it stands on, which picks the stage when the picture names none. */
  ground?: Ground;
}

export function Illustration({ picture }: IllustrationProps): ReactElement {
  return <div role="img" aria-label={picture.title} />;
}
