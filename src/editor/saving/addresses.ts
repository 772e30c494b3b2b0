import { addressOf, dataFile, isPageFile } from '../../check/files';
import { canonicalLink } from '../../lib/canonicalLink';
import type { Changes } from '../check';
import { savedLike, unixText } from '../format/lineEndings';
import { patchYaml } from '../format/yaml/patch';
import { readYamlText } from '../format/yaml/read';
import type { Snapshot } from '../github/snapshot';

export type Texts = Pick<Snapshot, 'paths' | 'text'>;

const SETTINGS = /(?<=^---[ \t]*\n).*?\n(?=---)/s;

export function settingsIn(page: string): Record<string, unknown> {
  return readYamlText(SETTINGS.exec(unixText(page))?.[0] ?? '')?.value ?? {};
}

export const oldAddressesIn = (page: string): string[] =>
  [settingsIn(page).redirectFrom ?? []].flat().map((address) => canonicalLink(String(address)));

function withOldAddresses(page: string, addresses: string[]): string {
  if (String(addresses) === String(oldAddressesIn(page))) return page;
  const edited = unixText(page).replace(SETTINGS, (settings) => {
    const yaml = readYamlText(settings);
    const redirectFrom = addresses.length > 0 ? addresses : undefined;
    return yaml ? patchYaml(yaml, yaml.value, { ...yaml.value, redirectFrom }) : settings;
  });
  return savedLike(page, edited);
}

/** An address where it stands whole, with or without its last slash, and any anchor after it. */
function linkPattern(address: string): RegExp {
  const path = address.slice(0, -1).replace(/[^\w/-]/g, '\\$&');
  return new RegExp(`(?<=^|[\\s"'(\\[,<])${path}/?(#[\\w-]*)?(?=$|[\\s"'),?>\\]}])`, 'g');
}

/** The files that link to the page `file`, each as `relink` leaves it. */
function relinked(files: Texts, file: string, relink: (anchor: string) => string): Record<string, string> {
  const address = addressOf(file);
  if (address === '/') return {};
  const pattern = linkPattern(address);
  return Object.fromEntries(
    files.paths().flatMap((path) => {
      const text = (/^content\/.*\.(mdx?|yaml)$/.test(path) && path !== file && files.text(path)) || '';
      const edited = text.replace(pattern, (_, anchor = '') => relink(anchor));
      return edited === text ? [] : [[path, edited]];
    }),
  );
}

/** A page's approval follows it when it moves. It is no link, and must not pass to another page. */
const withoutApprovals = (files: Texts): Texts => ({
  ...files,
  paths: () => files.paths().filter((path) => path !== dataFile('launch')),
});

export const filesLinkingTo = (files: Texts, file: string): string[] =>
  Object.keys(relinked(withoutApprovals(files), file, () => ''));

interface Move {
  from: string;
  to: string;
  text: string;
  /** An address that no visitor has seen is not worth keeping. */
  wasPublished: boolean;
}

/** Moves a page. Links follow it, and its old address leads to it. */
export function movePage(files: Texts, { from, to, text, wasPublished }: Move): Changes {
  if (!isPageFile(to)) return { [to]: text, [from]: null };
  const [oldAddress, address] = [addressOf(from), addressOf(to)];
  const kept = new Set([...oldAddressesIn(text), ...(wasPublished ? [oldAddress] : [])]);
  kept.delete(address);
  const body = text.replace(linkPattern(oldAddress), (_, anchor = '') => address + anchor);
  return {
    [to]: withOldAddresses(body, [...kept]),
    [from]: null,
    ...relinked(files, from, (anchor) => address + anchor),
  };
}

/** Deletes a page. Its links and addresses go to the page `heir`, if there is one. */
export function deletePage(files: Texts, file: string, heir?: string): Changes {
  if (!heir) return { [file]: null };
  const changes = relinked(withoutApprovals(files), file, () => addressOf(heir));
  const text = changes[heir] ?? files.text(heir) ?? '';
  const addresses = [...oldAddressesIn(text), addressOf(file), ...oldAddressesIn(files.text(file) ?? '')];
  return { [file]: null, ...changes, [heir]: withOldAddresses(text, addresses) };
}
