import type { GatsbySSR } from 'gatsby';
import { FONT_FILES } from './src/ui/fonts';

export { wrapPageElement } from './src/layout/wrapPageElement';

export const onRenderBody: GatsbySSR['onRenderBody'] = ({ setHeadComponents }) => {
  setHeadComponents(
    FONT_FILES.map((file) => (
      <link key={file} rel="preload" href={file} as="font" type="font/woff2" crossOrigin="anonymous" />
    )),
  );
};
