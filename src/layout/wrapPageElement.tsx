import type { WrapPageElementBrowserArgs } from 'gatsby';
import type { ReactElement } from 'react';
import { SiteFrame } from './SiteFrame';

/** The frame stays mounted while pages change inside it. */
export const wrapPageElement = ({ element, props }: WrapPageElementBrowserArgs): ReactElement => (
  <SiteFrame location={props.location}>{element}</SiteFrame>
);
