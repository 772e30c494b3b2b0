import { Fragment, type ReactNode } from 'react';
import styled from 'styled-components';

const Sentence = styled.span`
  display: block;
`;

/** Two lower-case letters before the stop keep "U.S. Data" and "Dr. Lee" in one piece. */
const SENTENCE_BREAK = /(?<=[a-z]{2}[.?!]) (?=[A-Z])/;

/** A headline's words, each sentence on a line of its own. */
export function Sentences({ children }: { children: string }): ReactNode {
  return children.split(SENTENCE_BREAK).map((sentence, index) => (
    <Fragment key={index}>
      {index > 0 && ' '}
      <Sentence>{sentence}</Sentence>
    </Fragment>
  ));
}
