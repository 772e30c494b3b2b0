import { fileAt } from '../../lib/addresses';
import { canonicalLink } from '../../lib/canonicalLink';
import { REDIRECT_LIMITS, redirectRules } from '../../lib/redirects';
import { reservedFault, type BuiltFiles } from '../builtFiles';
import { treeOf, type FileTree } from '../fileTree';
import type { PageFile } from '../page';
import { warning, type Fault } from '../problem';
import { quoted } from '../wording';

/** Nothing that a host's redirect rules would read as a wildcard, a placeholder or the next column. */
const PLAIN_PATH = /^(\/[\w~-][\w.~-]*)+\/?$/;
/** More than a file's name can hold. */
const LONG_NAME = /\/[^/]{256}/;

const TOO_MANY: Fault = [
  `With this one, the site's old addresses need more than the ${REDIRECT_LIMITS.rules} rules that the host reads.`,
  'Each takes up to three. Remove the old addresses that nobody visits any more.',
];

function formFault(typed: string, to: string): Fault | undefined {
  if (!PLAIN_PATH.test(typed)) {
    return [
      `${quoted(typed)} cannot be an old address.`,
      'Write only the path, in letters, digits and hyphens, such as /old-name/.',
    ];
  }
  const isTooLong = redirectRules(typed, to).some((rule) => rule.length > REDIRECT_LIMITS.ruleLength);
  if (!isTooLong && !LONG_NAME.test(typed)) return undefined;
  return ['This old address is longer than the host can take.', 'Remove this line.'];
}

function clashFault(address: string, published: FileTree, built: FileTree): Fault | undefined {
  const hides = (file: string): Fault => [
    `${address} would hide ${file}.`,
    'Remove this line, or rename that file.',
  ];
  // Netlify, Windows and macOS take no notice of capitals.
  const plain = address.toLowerCase();
  const page = published.ownerOf(fileAt(plain.replace(/(\/index)?\.html$/, '/')));
  const hidden = page?.startsWith('content/') ? page : published.obstacleTo(fileAt(address));
  if (hidden) return hides(hidden);

  const reserved = plain === '/index/' ? undefined : reservedFault(address);
  const builtFile = built.obstacleTo(fileAt(plain));
  if (reserved) return reserved;
  if (builtFile) return [`${address} would hide ${builtFile}, which the build writes.`, 'Remove this line.'];

  const upload = published.ownerOf(fileAt(address));
  if (!upload?.startsWith('static/')) return undefined;
  if (upload === `static${address}`) return hides(upload);
  return warning(`${address} leads here, so ${upload} cannot be opened.`, 'Delete that file, or this line.');
}

/** Each sound old address, and the page that took it over. Its forwarding page joins `published`. */
export function claimOldAddresses(
  pages: PageFile[],
  published: FileTree,
  { linkable, internal }: BuiltFiles,
): Record<string, string> {
  const built = treeOf([...linkable, ...internal]);
  const moved: Record<string, string> = {};
  let rules = 0;

  for (const { address: to, fields } of pages) {
    for (const { value, spot } of fields.filter(({ path }) => path[0] === 'redirectFrom')) {
      const from = value.startsWith('/') ? canonicalLink(value) : value;
      const fault: Fault | undefined =
        formFault(from, to) ??
        (moved[from]
          ? [`${from} already leads to ${moved[from]}.`, 'Keep it in one place only.']
          : clashFault(from, published, built));
      spot.report(fault);
      if (fault && fault[2] !== 'warning') continue;

      moved[from] = to;
      published.add(fileAt(from), `the old address ${from}`);
      const hadRoom = rules <= REDIRECT_LIMITS.rules;
      rules += redirectRules(from, to).length;
      if (hadRoom && rules > REDIRECT_LIMITS.rules) spot.report(TOO_MANY);
    }
  }
  return moved;
}
