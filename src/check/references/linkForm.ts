import { basename, dirname, join } from 'pathe';
import { isPageAddress, isWebAddress, splitAddress } from '../../lib/addresses';
import { canonicalLink } from '../../lib/canonicalLink';
import { addressOf, isPageFile } from '../files';
import { warning, type Fault } from '../problem';
import type { Field } from '../schema';
import { quoted, shorten } from '../wording';

/** A US number, another country's, or a local or short one such as 911. */
const WHOLE_NUMBER = /^(\+1\d{10}|(\+|011)[2-9]\d{6,14}|\d{3,7})$/;

export const isInSite = (href: string): boolean => /^(#|\/(?![/\\]))/.test(href);

function isDecodable(href: string): boolean {
  try {
    decodeURI(href);
    return true;
  } catch {
    return false;
  }
}

const plainName = (file: string): string => basename(file).replace('.sample.', '.').toLowerCase();

/** The file that has the same name as this path, in whatever folder. */
export const namesake = (path: string, files: Iterable<string>): string | undefined =>
  [...files].find((file) => plainName(file) === plainName(path));

function meantBy(href: string, file: string, uploads: string[]): string | undefined {
  if (/^[^\s/]+@[^\s/]+$/.test(href)) return `mailto:${href}`;
  if (/^[\d\s()+.-]{7,}$/.test(href)) return canonicalLink(`tel:${href}`);
  if (/^(\/\/|www\.|[\w.-]+\.(com|org|net|gov|edu|io|us)\b)/i.test(href))
    return `https://${href.replace(/^\/\//, '')}`;
  if (isPageFile(href)) return addressOf(href.startsWith('content/') ? href : join(dirname(file), href));
  const address = canonicalLink(`/${href.replace(/^(\.*[/\\])*(static\/)?/, '')}`);
  if (isPageAddress(address)) return address;
  const path = decodeURI(splitAddress(address).path);
  return uploads.includes(path) ? address : namesake(path, uploads)?.replaceAll(' ', '%20');
}

function relativeLinkFault(href: string, file: string, uploads: string[]): Fault {
  const meant = meantBy(href, file, uploads);
  return [
    `${quoted(href)} does not say where it starts: a link begins with /, #, https://, mailto: or tel:.`,
    meant
      ? `Did you mean ${shorten(meant)}?`
      : `Put the file in static/documents/, and link to /documents/${shorten(basename(href))}.`,
  ];
}

function phoneFault(href: string): Fault | undefined {
  const [number = ''] = canonicalLink(href).slice('tel:'.length).split(/[,;]/);
  if (!/\d{3}/.test(number))
    return [`${quoted(href)} has no phone number.`, 'Write it as tel:517-555-0100, or tel:$phone.'];
  if (WHOLE_NUMBER.test(number)) return undefined;
  return warning(
    `${quoted(href)} would dial ${shorten(number)}, which does not look like one whole number.`,
    'Write it as tel:517-555-0100, with + before a country code and a comma before an extension.',
  );
}

/** What is wrong with the way a link is written, wherever it leads. `uploads` are the addresses of static/. */
export function linkFormFault({ kind, value: href, spot }: Field, uploads: string[]): Fault | undefined {
  const name = quoted(href);
  if (!isDecodable(href))
    return [`${name} has a % that is not part of a code.`, 'Write %25 for a percent sign.'];
  if (kind === 'page' && !/^\/(?!\/)[^?#.]*$/.test(href)) {
    return [`${name} is not the address of a page of this site.`, 'Write only its path, such as /services/.'];
  }
  if (isInSite(href)) return undefined;
  if (/^https?[:/]/i.test(href)) {
    if (isWebAddress(href) && URL.canParse(href) && !/\s|^\w+:\/\/(\/|https?:)/.test(href)) return undefined;
    return [`${name} is not a whole web address.`, 'Copy it again from the address bar of your browser.'];
  }
  if (href.startsWith('mailto:')) {
    if (/^mailto:[^\s@?]+@[^\s?]+\.[^\s?]+(\?|$)/.test(href)) return undefined;
    return [`${name} has no whole email address.`, 'Write it as mailto:name@example.com.'];
  }
  if (href.startsWith('tel:')) return phoneFault(href);
  if (/^[a-z][a-z\d+-]*:/i.test(href)) {
    return [
      'Only web, mail and phone links are allowed.',
      'Start the address with / for this site, or with https://, mailto: or tel:.',
    ];
  }
  return relativeLinkFault(href, spot.source.file, uploads);
}

export const isWellFormed = (field: Field): boolean => !linkFormFault(field, []);
