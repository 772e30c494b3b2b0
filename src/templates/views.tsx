import type { ComponentType, ReactElement, ReactNode } from 'react';
import { Article } from '../layout/Article';
import { Document } from '../layout/Document';
import { Hero } from '../layout/Hero';
import { PageNotice } from '../layout/PageNotice';
import { PrintablePage } from '../layout/PrintablePage';
import { SiteFrame } from '../layout/SiteFrame';
import { VideoHero } from '../layout/VideoHero';
import type { Template } from '../model/page';
import type { Frame } from '../model/view';
import { PageContext, usePage, type CurrentPage } from '../ui/context/page';
import { Body, type CompiledBody } from './Body';

interface ViewProps {
  children: ReactNode;
}

const UnderHero = ({ children }: ViewProps): ReactElement => (
  <>
    {usePage().hasHero && <Hero />}
    {children}
  </>
);

const UnderVideo = ({ children }: ViewProps): ReactElement => (
  <>
    <VideoHero />
    {children}
  </>
);

/** What each template puts around a page's body. */
export const VIEWS: Record<Template, ComponentType<ViewProps>> = {
  page: UnderHero,
  home: UnderVideo,
  document: Document,
  article: Article,
  sheet: PrintablePage,
};

interface WholePageProps {
  frame: Frame;
  page: CurrentPage;
  view: ComponentType<ViewProps>;
  children: CompiledBody;
}

/** All that a visitor sees, from plain values. It needs nothing of Gatsby's, so a browser can draw it too. */
export function WholePage({ frame, page, view: View, children }: WholePageProps): ReactElement {
  return (
    <PageContext value={page}>
      <SiteFrame frame={frame}>
        <PageNotice />
        <View>
          <Body>{children}</Body>
        </View>
      </SiteFrame>
    </PageContext>
  );
}
