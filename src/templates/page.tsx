import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { Body } from '../layout/Body';
import { Hero } from '../layout/Hero';
import { Page, type TemplateProps } from '../layout/Page';

export { Head } from '../layout/Head';

export const query = graphql`
  query PageTemplate($photoFiles: [String]) {
    ...Photos
  }
`;

export default function PageTemplate(props: TemplateProps): ReactElement {
  return (
    <Page {...props}>
      {!props.pageContext.opensWithBlock && <Hero />}
      <Body>{props.children}</Body>
    </Page>
  );
}
