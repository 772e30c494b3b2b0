import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { Body } from '../layout/Body';
import { Sheet } from '../layout/Sheet';
import { Page, type TemplateProps } from '../layout/Page';

export { Head } from '../layout/Head';

export const query = graphql`
  query SheetTemplate($photoFiles: [String]) {
    ...Photos
  }
`;

export default function SheetTemplate(props: TemplateProps): ReactElement {
  return (
    <Page {...props}>
      <Sheet>
        <Body>{props.children}</Body>
      </Sheet>
    </Page>
  );
}
