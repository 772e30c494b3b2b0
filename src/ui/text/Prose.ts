import styled from 'styled-components';
import { underlined } from './styles';

/** Markdown's elements are the ones without a class, so these rules never reach into a block. */
const PROSE = ':where(p, ul, ol, blockquote, pre, hr):not([class])';

/** A run of prose and blocks, spaced as a page. */
export const Prose = styled.div`
  min-width: 0;
  container-type: inline-size;

  > * + * {
    margin-top: var(--flow, 2.5rem);
  }
  > * + :is(h3, h4):not([class]) {
    margin-top: 2.75rem;
  }
  > :is(h2, h3, h4, h5, h6, p):not([class]) + * {
    --flow: 1.5rem;
  }
  > :is(h2, h3, h4, h5, h6, p, ul, ol):not([class]) + ${PROSE} {
    margin-top: 1em;
  }
  > * > * {
    --flow: initial;
  }

  > ${PROSE} {
    max-width: 42rem;
    color: var(--fg-2);

    &:is(ul, ol),
    ul,
    ol {
      padding-left: 1.4em;
      list-style: revert;
    }
    li + li,
    li > :is(ul, ol),
    p + p {
      margin-top: 0.5em;
    }
    li::marker {
      color: var(--data);
    }
    strong {
      color: var(--fg);
    }
    a {
      color: var(--accent);
      ${underlined}
    }
    code {
      font-size: 0.9em;
    }
  }
  > blockquote:not([class]) {
    padding-left: 1.5rem;
    border-left: 2px solid var(--accent);
    color: var(--fg);
    font: 400 var(--t-h3) / 1.25 var(--serif);
  }
  > pre:not([class]) {
    padding: 1rem 1.25rem;
    border-radius: var(--r-control);
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--rule);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  > hr {
    border: 0;
    border-top: 1px solid var(--rule);
  }
`;
