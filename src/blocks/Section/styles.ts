import styled, { css } from 'styled-components';
import { Flow } from '../../ui/Flow';
import { room } from '../../ui/tokens';

export type Layout = 'stacked' | 'beside' | 'band' | 'prose';

export const Head = styled.div``;

export const Intro = styled(Flow)`
  margin-top: 1.25rem;
`;

const sideBySide = (columns: string): ReturnType<typeof css> => css`
  grid-template-columns: ${columns};

  ${room.belowWide} {
    && {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;

const layouts = {
  stacked: css`
    row-gap: clamp(2rem, 4.4vw, 3.5rem);

    > ${Head} {
      display: grid;
      grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
      gap: 1rem 4rem;
      align-items: end;

      ${room.belowWide} {
        grid-template-columns: minmax(0, 1fr);
      }
    }
    ${Intro} {
      margin: 0 0 0.4rem;
    }
  `,
  beside: css`
    ${sideBySide('minmax(0, 5fr) minmax(0, 7fr)')}

    &:has([data-wants-room]) {
      grid-template-columns: minmax(0, 4fr) minmax(0, 8fr);
    }
    > ${Head} {
      position: sticky;
      top: calc(var(--header) + var(--section-menu, 0rem) + 2rem);

      ${room.belowWide} {
        position: static;
      }
    }
    ${Intro} {
      max-width: 26em;
    }
  `,
  band: css`
    ${sideBySide('minmax(0, 3fr) minmax(0, 9fr)')}
    align-items: center;

    > ${Head} h2 {
      font-size: var(--t-h3);
      line-height: 1.15;
    }
    ${Intro} {
      margin-top: 0.5rem;
      font-size: var(--t-small);
    }
  `,
  prose: css`
    ${sideBySide('minmax(0, 5fr) minmax(0, 7fr)')}
    row-gap: 1.25rem;

    > ${Flow} {
      font-size: var(--t-lead);
    }
  `,
};

export const Arrangement = styled.div<{ $layout: Layout }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2rem 4rem;
  align-items: start;
  ${({ $layout }) => layouts[$layout]}
`;

/** What follows the heading in the narrow column beside a picture. */
export const BesidePicture = styled(Flow)`
  * + & {
    margin-top: 1.5rem;
  }
`;
