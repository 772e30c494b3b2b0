import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isImageFile } from '../files';
import type { Fault } from '../problem';
import type { Field } from '../schema';
import { nearest, quoted } from '../wording';

const MOST_BYTES = 20 * 1024 * 1024;

/** How each format begins and, where that shows a cut-off upload, how it ends. */
const FORMATS: ((bytes: Buffer, head: string) => boolean)[] = [
  (bytes, head) => head.startsWith('\x89PNG') && bytes.includes('IEND'),
  (bytes, head) => head.startsWith('\xFF\xD8\xFF') && bytes.includes('ffd9', 'hex'),
  (bytes, head) => /^RIFF.{4}WEBP/s.test(head) && bytes.length >= bytes.readUInt32LE(4) + 8,
  (_, head) => /^.{4}ftyp.*avif/s.test(head),
];

/** The file that an image's path means: beside the file that names it, or from content/ after a slash. */
export const imageFileOf = ({ value, spot }: Field): string =>
  posix.join(
    value.startsWith('/') ? 'content' : posix.dirname(spot.source.file),
    value.replaceAll('%20', ' '),
  );

export function imageFileFault(root: string, file: string): Fault | undefined {
  if (statSync(join(root, file)).size > MOST_BYTES)
    return ['This image is larger than 20 MB.', 'Save it smaller: 2,400 pixels wide is plenty.'];
  const bytes = readFileSync(join(root, file));
  if (FORMATS.some((fits) => fits(bytes, bytes.toString('latin1', 0, 32)))) return undefined;
  return [
    'This file is not a whole JPG, PNG, WebP or AVIF image, whatever its name says.',
    'Export the picture in one of those formats, and upload it again.',
  ];
}

export function imageFault(field: Field, files: string[]): Fault | undefined {
  const file = imageFileOf(field);
  if (/^([a-z]+:|\/\/)/i.test(field.value) || !file.startsWith('content/')) {
    return [
      'An image must be a file inside content/.',
      'Upload it beside this file, and write its name, such as ./team.jpg.',
    ];
  }
  if (!isImageFile(file))
    return [
      `${quoted(field.value)} is not a JPG, PNG, WebP or AVIF image.`,
      'Use a file in one of those formats.',
    ];
  if (files.includes(file)) return undefined;

  const images = files.filter(isImageFile);
  const near =
    images.find((image) => posix.basename(image) === posix.basename(file)) ?? nearest(file, images);
  const path = near && posix.relative(posix.dirname(field.spot.source.file), near).replace(/^(?!\.)/, './');
  return [
    `The image file ${file} was not found.`,
    path ? `Did you mean ${path}?` : 'Upload it there, or correct the name.',
  ];
}
