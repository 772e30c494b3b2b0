import styled from 'styled-components';

/** An icon in a double ring. */
export const Seal = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 3.25rem;
  height: 3.25rem;
  border: 1px solid var(--teal);
  border-radius: 50%;
  background: var(--teal-wash);
  box-shadow: inset 0 0 0 3px var(--white);
  color: var(--teal);
  font-size: 1.1rem;
`;
