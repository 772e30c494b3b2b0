import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { Body } from '../layout/Body';
import { Document } from '../layout/Document';
import { Page, type TemplateProps } from '../layout/Page';

export { Head } from '../layout/Head';

export const query = graphql`
  query DocumentTemplate($photoFiles: [String]) {
    ...Photos
  }
`;

export default function DocumentTemplate(props: TemplateProps): ReactElement {
  return (
    <Page {...props}>
      <Document>
        <Body>{props.children}</Body>
      </Document>
    </Page>
  );
}
