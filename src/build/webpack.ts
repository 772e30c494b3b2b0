import type { CreateWebpackConfigArgs } from 'gatsby';
import type { Compiler, Configuration } from 'webpack';
import { compilePageScript, pageScriptAddress } from './pageScript';

let developCompiler: Compiler | undefined;

/** Once an .mdx file is deleted, `gatsby develop` stops rebuilding until it is told that sources changed. */
export function recompile(): void {
  developCompiler?.hooks.invalid.call(null, Date.now());
}

/** In development Gatsby turns sharing off, and so compiles all of the site's code again into every page. */
function shareCodeBetweenPages({ optimization: { splitChunks } }: Required<Configuration>): void {
  if (!splitChunks) return;
  splitChunks.cacheGroups = { ...splitChunks.cacheGroups, default: { chunks: 'async', minChunks: 2 } };
}

export function configureWebpack({
  stage,
  actions,
  getConfig,
  loaders,
  plugins,
}: CreateWebpackConfigArgs): void {
  const config = getConfig() as Required<Configuration>;

  // Gatsby inlines files under 10 kB, which would put every drawing into both the HTML and the bundle.
  const isAssetRule = (rule: unknown): boolean =>
    rule instanceof Object && 'test' in rule && rule.test instanceof RegExp && rule.test.test('drawing.svg');
  config.module.rules = [
    ...(config.module.rules ?? []).filter((rule) => !isAssetRule(rule)),
    { test: /\.svg$/, use: [loaders.file()] },
    // Drops the polyfills that Babel guesses at: tsconfig's `lib` allows only what the browsers have.
    { test: /core-js[\\/]modules/, sideEffects: false },
  ];

  // `npm run lint` has the project's own rules; Gatsby's built-in ones only slow each rebuild.
  config.plugins = config.plugins.filter((plugin) => plugin?.constructor.name !== 'ESLintWebpackPlugin');

  if (stage === 'develop') {
    shareCodeBetweenPages(config);
    config.plugins.push({ apply: (compiler) => (developCompiler = compiler) });
  }
  // This stage draws an empty shell, yet would compile every page.
  if (stage === 'develop-html')
    config.resolve.alias = { '$virtual/async-requires': false, ...config.resolve.alias };
  if (stage === 'build-javascript') compilePageScript(config, plugins);
  if (stage === 'build-html') {
    // As part of the renderer, a new address also makes a warm build rewrite every page.
    config.plugins.push(plugins.define({ 'process.env.PAGE_SCRIPT': JSON.stringify(pageScriptAddress()) }));
  }
  // Only the browser, in development, has a use for source maps.
  if (stage !== 'develop') config.devtool = false;

  actions.replaceWebpackConfig(config);
}
