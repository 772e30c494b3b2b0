import { join } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import { ICONS, MANIFEST, THEME_COLOR } from '../lib/metadata';
import type { Content } from '../model/content';
import type { GeneratedFile } from './generatedFile';

/** From the project's root, where Gatsby runs. */
export const LOGO_FILE = join('static', ICONS.source);
/** Fills the logo's round corners where a phone cuts its own. */
const LOGO_GROUND = '#11314a';
const FAVICON_SIZE = 32;

const logo = (size: number): Sharp =>
  sharp(LOGO_FILE).resize(size, size, { fit: 'contain', background: '#0000' });

function tile(size: number, margin: number): Sharp {
  const background = LOGO_GROUND;
  return logo(size - 2 * margin)
    .flatten({ background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background });
}

/** An .ico file is a directory of images, here of one PNG. */
function asIco(png: Buffer): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, FAVICON_SIZE, FAVICON_SIZE, 0, 0, 1, 0, 32, 0]);
  const place = Buffer.alloc(8);
  place.writeUInt32LE(png.length, 0);
  place.writeUInt32LE(directory.length + place.length, 4);
  return Buffer.concat([directory, place, png]);
}

const manifest = ({ site }: Content): string =>
  JSON.stringify({
    name: site.company.name,
    description: site.footer.tagline,
    start_url: '/',
    display: 'browser',
    theme_color: THEME_COLOR,
    background_color: THEME_COLOR,
    icons: [
      { src: ICONS.small, sizes: '192x192', type: 'image/png' },
      { src: ICONS.large, sizes: '512x512', type: 'image/png' },
      { src: ICONS.maskable, sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  });

/** The web manifest, and every icon drawn from the one logo. */
export async function iconFiles(content: Content): Promise<GeneratedFile[]> {
  const png = (image: Sharp): Promise<Buffer> => image.png().toBuffer();
  const bodies = {
    [MANIFEST]: manifest(content),
    [ICONS.favicon]: asIco(await png(logo(FAVICON_SIZE))),
    [ICONS.apple]: await png(tile(180, 8)),
    [ICONS.small]: await png(logo(192)),
    [ICONS.large]: await png(logo(512)),
    [ICONS.maskable]: await png(tile(512, 48)),
  };
  return Object.entries(bodies).map(([address, body]) => ({ path: address.slice(1), body }));
}
