import { graphql, useStaticQuery } from 'gatsby';
import type { Frame } from '../model/view';

/** The site's only static query. Components under the frame use `useFrame` instead. */
export function useFrameQuery(): Frame {
  return useStaticQuery<{ siteFrame: { frame: Frame } }>(graphql`
    query Frame {
      siteFrame {
        frame
      }
    }
  `).siteFrame.frame;
}
