import { readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { CreateWebpackConfigArgs } from 'gatsby';
import type { Compiler, Configuration } from 'webpack';
import { SCRIPTS_FOLDER } from '../lib/constants';

/** Gatsby looks for an entry of this name. */
const ENTRY = 'app';
const FILE_NAME = `${SCRIPTS_FOLDER}/[name]-[contenthash].js`;
const LIBRARIES = /node_modules.(react|react-dom|scheduler|styled-components|stylis|@emotion)[\\/]/;
const MOST_ISLANDS = 5;
/** Gatsby's own are for ES5, with workarounds for Safari 10. */
const terserOptions = { ecma: 2020, mangle: true, parse: {}, compress: { passes: 2 }, output: {} };

let compiled: { entry?: string; files: string[] } = { files: [] };

/** The address of the script that every page loads. Gatsby compiles scripts before it renders HTML. */
export const pageScriptAddress = (): string => `/${compiled.entry}`;

function noteFiles(compiler: Compiler): void {
  compiler.hooks.done.tap('pageScript', ({ compilation }) => {
    compiled = {
      entry: compilation.entrypoints.get(ENTRY)?.getFiles()[0],
      files: Object.keys(compilation.assets),
    };
  });
}

/** Has Chromium compile a script whole, off the main thread, and not each function as it is first called. */
function hintEagerCompiling(compiler: Compiler): void {
  const { BannerPlugin, Compilation } = compiler.webpack;
  // After the minifier, which would drop a comment.
  const stage = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1;
  new BannerPlugin({ banner: '//# allFunctionsCalledOnLoad', raw: true, test: /\.js$/, stage }).apply(
    compiler,
  );
}

/** Compiles src/browser and its islands in place of Gatsby's runtime and a bundle for each page. */
export function compilePageScript(
  config: Required<Configuration>,
  plugins: CreateWebpackConfigArgs['plugins'],
): void {
  config.entry = { [ENTRY]: resolve('src/browser/index.ts') };
  config.target = ['web', 'es2022'];
  config.output = { ...config.output, filename: FILE_NAME, chunkFilename: FILE_NAME };
  config.optimization = {
    ...config.optimization,
    minimizer: [plugins.minifyJs({ terserOptions })],
    runtimeChunk: false,
    // What islands share is one file, fetched once, and so is the entry.
    splitChunks: {
      chunks: 'async',
      minSize: 10_000,
      cacheGroups: {
        libraries: { name: 'shared', test: LIBRARIES },
        ours: { name: 'shared', minChunks: MOST_ISLANDS, minSize: 0 },
      },
    },
  };
  config.resolve.alias = {
    '@babel/runtime/helpers/esm/toConsumableArray': resolve('src/browser/nativeSpread.mjs'),
    ...config.resolve.alias,
  };
  config.module.rules?.push({
    include: /react-intersection-observer/,
    resolve: { alias: { react: resolve('src/browser/withoutReact.cjs') } },
  });
  // Only styled-components' `enableVendorPrefixes` calls it, and that is off.
  config.module.rules?.push({
    include: /node_modules.stylis/,
    resolve: { alias: { './Prefixer.js': false } },
  });
  config.plugins.push({ apply: hintEagerCompiling }, { apply: noteFiles });
}

/** Gatsby never deletes a script. */
export function removeStaleScripts(publicDir: string, current: string[] = compiled.files): void {
  for (const name of readdirSync(join(publicDir, SCRIPTS_FOLDER))) {
    const file = `${SCRIPTS_FOLDER}/${name}`;
    if (!current.includes(file)) rmSync(join(publicDir, file));
  }
}
