import type { GatsbySSR } from 'gatsby';
import { SPECULATION_RULES } from './src/lib/prefetch';
import { BuiltIsland } from './src/ui/scripts/BuiltIsland';
import { IslandRootContext } from './src/ui/scripts/Island';
import { FONT_FACES, FONT_FILES } from './src/ui/theme/fonts';

/** The hashed address of src/browser, which src/build/webpack defines in a build. */
const PAGE_SCRIPT = process.env.PAGE_SCRIPT;

export const wrapRootElement: GatsbySSR['wrapRootElement'] = ({ element }) => (
  <IslandRootContext value={BuiltIsland}>{element}</IslandRootContext>
);

export const onRenderBody: GatsbySSR['onRenderBody'] = ({ setHeadComponents, setHtmlAttributes }) => {
  setHtmlAttributes({ lang: 'en-US' });
  setHeadComponents([
    ...FONT_FILES.map((file) => (
      <link key={file} rel="preload" href={file} as="font" type="font/woff2" crossOrigin="anonymous" />
    )),
    // In a sheet of their own: a rule added to a sheet with fonts in it lays out every word again.
    <style key="fonts" dangerouslySetInnerHTML={{ __html: FONT_FACES }} />,
  ]);
};

/** A built page is finished HTML: our script takes the place of Gatsby's. */
export const onPreRenderHTML: GatsbySSR['onPreRenderHTML'] = ({ replacePostBodyComponents }) => {
  if (!PAGE_SCRIPT) return;
  replacePostBodyComponents([
    <script key="page" src={PAGE_SCRIPT} defer />,
    <script key="prefetch" type="speculationrules" dangerouslySetInnerHTML={{ __html: SPECULATION_RULES }} />,
  ]);
};
