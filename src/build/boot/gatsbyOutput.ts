// Everything that the boot step assumes about Gatsby's output is in this file.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const SLICE_FILE = '_gatsby/slices/_gatsby-scripts-1.html';
const STATS_FILE = 'webpack.stats.json';

/** The end of a fresh page: a script that names its path, then the slice that names the bundles. */
export const GATSBY_SCRIPTS =
  /<script id="gatsby-script-loader">\/\*<!\[CDATA\[\*\/window\.pagePath="[^"]*";\/\*\]\]>\*\/<\/script><!-- slice-start id="_gatsby-scripts-1" -->.*?<!-- slice-end id="_gatsby-scripts-1" -->/s;

const SLICE =
  /^\s*<script\s+id="gatsby-chunk-mapping"\s*>[^<]*<\/script>\s*<script>window\.___webpackCompilationHash="(\w+)";<\/script>((?:<script src="[^"]+" (?:async|nomodule)><\/script>)+)$/;

/** A script, source map or license that webpack named after its contents. */
export const HASHED_SCRIPT = /^[^/]+-([0-9a-f]{20})\.js(?:\.map|\.LICENSE\.txt)?$/;

export const isGatsbyPage = (html: string): boolean => html.includes('<div id="___gatsby">');

export const pageDataFolder = (path: string): string => join('page-data', path === '/' ? 'index' : path);

export function changedShape(file: string, fault: string): never {
  throw new Error(
    `The boot step cannot finish the site: ${file} ${fault}. Run "npx gatsby clean" and build again. ` +
      'If that fails too, Gatsby has changed its output: go back to the version that worked, ' +
      'or update src/build/boot/gatsbyOutput.ts.',
  );
}

const read = (publicDir: string, file: string): string =>
  existsSync(join(publicDir, file))
    ? readFileSync(join(publicDir, file), 'utf8')
    : changedShape(file, 'is missing');

const readJson = <Value>(publicDir: string, file: string, shape: z.ZodType<Value>): Value =>
  shape.safeParse(JSON.parse(read(publicDir, file))).data ?? changedShape(file, 'lacks the expected fields');

export interface Compilation {
  hash: string;
  /** The scripts that every page needs. Webpack's runtime is last, so starting them is a task of its own. */
  bundles: string[];
  /** The addresses of the further scripts that one page needs. */
  chunksOf: (path: string) => string[];
  /** Whether this build can still load the script with this content hash. */
  uses: (contentHash: string) => boolean;
}

export function readCompilation(publicDir: string): Compilation {
  const [, hash, tags] = SLICE.exec(read(publicDir, SLICE_FILE)) ?? [];
  if (!hash || !tags) return changedShape(SLICE_FILE, 'holds other scripts than the expected ones');
  const bundles = tags.match(/[^"]+(?=" async>)/g) ?? [];
  const runtime =
    bundles.find((bundle) => bundle.startsWith('/webpack-runtime-')) ??
    changedShape(SLICE_FILE, "does not load webpack's runtime");

  const stats = z.object({ assetsByChunkName: z.record(z.string(), z.array(z.string())) });
  const { assetsByChunkName } = readJson(publicDir, STATS_FILE, stats);
  // A lazy import's chunk has no name, so only the runtime knows of it.
  const references = JSON.stringify(assetsByChunkName) + read(publicDir, runtime);

  function chunksOf(path: string): string[] {
    const pageData = join(pageDataFolder(path), 'page-data.json');
    const { componentChunkName } = readJson(
      publicDir,
      pageData,
      z.object({ componentChunkName: z.string() }),
    );
    const files =
      assetsByChunkName[componentChunkName] ?? changedShape(STATS_FILE, `lists no code for ${path}`);
    return files.filter((file) => file.endsWith('.js')).map((file) => `/${file}`);
  }
  return {
    hash,
    bundles: [...bundles.filter((bundle) => bundle !== runtime), runtime],
    chunksOf,
    uses: (contentHash) => references.includes(contentHash),
  };
}
