import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A file that the build adds to the site. */
export interface GeneratedFile {
  /** From the site's root, such as calendars/2026.ics. */
  path: string;
  body: string | Uint8Array;
}

export function writeGenerated(publicDir: string, files: GeneratedFile[]): void {
  for (const { path, body } of files) {
    const target = join(publicDir, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, body);
  }
}
