import { formatProblems, readContent, type Problem } from '../check';
import type { LaunchGroup } from '../check/launch';
import { printable } from '../check/problem';
import { count, quoted } from '../check/wording';

export interface Report {
  text: string;
  passed: boolean;
}

const REMINDER =
  'Last of all, send one real message through the contact form on the published site, and see it arrive.';

const escapeMessage = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** The workflow command that pins a problem to its line of a pull request. */
export const annotation = ({ file, line, column, cause, remedy }: Problem): string =>
  `::error file=${escapeProperty(file)},line=${line},col=${column}::${escapeMessage(`${cause}\n${remedy}`)}`;

/** Writers' text is quoted in the log, where GitHub must not take any of it for a command. */
function forGitHub(problems: Problem[]): string {
  const token = crypto.randomUUID();
  return [
    ...problems.map(annotation),
    `::stop-commands::${token}`,
    formatProblems(problems),
    `::${token}::`,
  ].join('\n');
}

function formatLaunchList(groups: LaunchGroup[]): string {
  const left = groups.flatMap(({ items }) => items).length;
  const sections = groups.map(({ title, advice, items }, index) =>
    [
      `${index + 1}. ${title} (${items.length})`,
      advice,
      ...items.map(({ file, line, what }) => printable(`  ${file}:${line}  ${what}`)),
    ].join('\n   '),
  );
  return [
    left > 0 ? `Launch list: ${count(left, 'thing')} to do.` : 'The launch list is clear.',
    ...sections,
    REMINDER,
  ].join('\n\n');
}

/** What `npm run check` prints. */
export function checkReport(root: string, args: string[], env: NodeJS.ProcessEnv): Report {
  const unknown = args.find((arg) => arg !== '--launch');
  if (unknown)
    return { text: `There is no option ${quoted(unknown)}. Use: npm run check [-- --launch]`, passed: false };

  const { content, problems, launch } = readContent(root, {
    drafts: true,
    env,
    launch: args.includes('--launch'),
  });
  const files = new Set(problems.map(({ file }) => file)).size;
  const parts =
    problems.length > 0
      ? [
          env.GITHUB_ACTIONS ? forGitHub(problems) : formatProblems(problems),
          `${count(problems.length, 'problem')} in ${count(files, 'file')}.`,
        ]
      : [`Checked ${count(content?.pages.length ?? 0, 'page')}: no problems.`];

  // A list drawn from files that could not be read would look shorter than it is.
  if (launch) parts.push(content ? formatLaunchList(launch) : 'Mend these first to see the launch list.');
  return { text: parts.join('\n\n'), passed: problems.length === 0 && !launch?.length };
}
