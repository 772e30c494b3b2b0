import { canonicalLink } from '../../lib/addresses';
import { NOT_FOUND_ADDRESS } from '../../lib/constants';
import { reservedFault } from '../files';
import { isDraft, type PageFile } from '../page';
import type { Fault } from '../problem';
import { refused, type Source } from '../source';
import { quoted } from '../wording';
import { GENERATED_FILES, type Destinations } from './links';

const NEEDED_PAGES = [
  { address: '/', file: 'content/index.mdx', role: 'the home page' },
  { address: NOT_FOUND_ADDRESS, file: 'content/404.mdx', role: 'the page for addresses that do not exist' },
];

/** Nothing that a host's redirect rules would read as a wildcard, a placeholder or the next column. */
const PLAIN_PATH = /^(\/[\w~-][\w.~-]*)+\/?$/;

function redirectFault(typed: string, { pages, files, redirects }: Destinations): Fault | undefined {
  if (!PLAIN_PATH.test(typed)) {
    return [
      `${quoted(typed)} cannot be an old address.`,
      'Write only the path, in letters, digits and hyphens, such as /old-name/.',
    ];
  }
  const address = canonicalLink(typed);
  const page = pages.get(address.toLowerCase().replace(/(\/index)?\.html$/, '/'));
  const claimant = redirects.get(address);
  if (page) return [`${address} would hide ${page.source.file}.`, 'Remove this line, or rename that file.'];
  if (claimant) return [`${address} already leads to ${claimant}.`, 'Keep it in one place only.'];
  if ([...files, ...GENERATED_FILES].includes(address))
    return [`${address} is a file of the site.`, 'Remove this line.'];
  return reservedFault(address);
}

/** Gives each address to one page, file or redirect, and reports a second claim. */
export function claimAddresses(pageFiles: PageFile[], files: string[]): Destinations {
  const destinations: Destinations = { pages: new Map(), files, redirects: new Map() };
  for (const page of pageFiles) {
    const upload = files.find((file) =>
      [`${page.address}index.html`, page.address.slice(0, -1)].includes(file),
    );
    const rival = destinations.pages.get(page.address)?.source.file ?? (upload && `static${upload}`);
    if (rival)
      page.source
        .at()
        .report([
          `This file and ${rival} both have the address ${page.address}.`,
          'Rename or delete one of them.',
        ]);
    if (!destinations.pages.has(page.address)) destinations.pages.set(page.address, page);
  }
  for (const page of pageFiles) {
    for (const { value, spot } of page.fields.filter(({ path }) => path[0] === 'redirectFrom')) {
      const fault = redirectFault(value, destinations);
      if (fault) spot.report(fault);
      else destinations.redirects.set(canonicalLink(value), page.address);
    }
  }
  return destinations;
}

/** Reports on the pages that every site has, and returns the files that are missing. */
export const checkNeededPages = ({ pages }: Destinations): Source[] =>
  NEEDED_PAGES.flatMap(({ address, file, role }) => {
    const page = pages.get(address);
    if (!page)
      return [refused(file, [`This file is missing. It is ${role}.`, 'Put it back under this name.'])];
    if (isDraft(page))
      page.head?.spotOf(['draft']).report([`This is ${role}, so it cannot be a draft.`, 'Remove this line.']);
    return [];
  });
