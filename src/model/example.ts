import { z } from 'zod';
import type { BlockName } from './blocks';
import { icon } from './fields';
import { specimen, type SpecimenRow } from './specimen';
import type { IconShape, PageView } from './view';

/** The specimens and icons that the style guide shows, from its gallery.yaml. */
export const gallery = z.strictObject({ specimens: z.array(specimen), icons: z.array(icon) });

/** One use of a block, as a writer would paste it. */
export interface Snippet {
  /** The frontmatter that it needs. Empty when it needs none. */
  settings: string;
  body: string;
}

/** A block's example.mdx, cut into snippets. `Body` is a snippet's compiled form. */
export interface BlockExample<Body> {
  name: BlockName;
  description: string;
  view: PageView;
  /** One that cannot be shown inside another page has no `Body`. */
  snippets: (Snippet & { Body?: Body })[];
}

export interface Gallery {
  specimens: { rows: SpecimenRow[]; settings: string }[];
  /** The icons on show. */
  iconNames: string[];
  /** Their shapes, and those that the specimens draw. */
  icons: Record<string, IconShape>;
}
