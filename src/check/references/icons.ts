import icons from 'lucide-static/icon-nodes.json';
import type { Fault } from '../problem';
import { quoted, suggest } from '../wording';

export function iconFault(name: string): Fault | undefined {
  if (Object.hasOwn(icons, name)) return undefined;
  const names = Object.keys(icons);
  // Lucide has turned many names around: check-circle is now circle-check.
  const sorted = (icon: string): string => icon.split('-').sort().join('-');
  const reordered = names.find((icon) => sorted(icon) === sorted(name));
  return [
    `There is no icon called ${quoted(name)}.`,
    suggest(
      reordered ?? name,
      names,
      'Copy a name from lucide.dev/icons, or from /style-guide/ on the site.',
    ),
  ];
}
