import { buildSync } from 'esbuild';
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import type { GeneratedFile } from './generatedFile';

/** As long as the hash in webpack's file names. */
export const contentHash = (body: string): string =>
  createHash('sha256').update(body).digest('hex').slice(0, 20);

/** A small browser script that stands outside Gatsby's bundles. `source` is from the project's root. */
export function compileScript(
  name: string,
  source: string,
  constants: Record<string, unknown> = {},
): GeneratedFile {
  const { outputFiles } = buildSync({
    entryPoints: [resolve(source)],
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    write: false,
  });
  const body = outputFiles.map(({ text }) => text).join('');
  return { path: `${name}-${contentHash(body)}.js`, body };
}
