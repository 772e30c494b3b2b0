import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { IconShape } from '../model/view';

const file = createRequire(resolve('package.json')).resolve('lucide-static/icon-nodes.json');
let library: Record<string, IconShape> | undefined;

/** Icons are looked up here, at build time, so that no icon set reaches a visitor. */
export function iconShapes(names: string[]): Record<string, IconShape> {
  library ??= JSON.parse(readFileSync(file, 'utf8')) as Record<string, IconShape>;
  return Object.fromEntries(names.map((name) => [name, library?.[name] ?? []]));
}

/** The value of every `icon` field, however deep. */
export const iconsIn = (value: unknown): string[] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => (key === 'icon' ? [String(inner)] : iconsIn(inner)))
    : [];
