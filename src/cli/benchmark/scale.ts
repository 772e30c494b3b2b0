import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { parseDocument } from 'yaml';
import type { Page } from '../../model/content';
import { copyProject, GATSBY_BUILD } from '../projectCopy';
import { figure, type Figure } from './figure';

const SCALE = 10;
const MEMORY_SAMPLE_INTERVAL = 500;

/** A page under a new title, in no menu and with no old addresses. */
export function copyOfPage(source: string, number: number): string {
  const [, head = '', body = ''] = /^\s*---\r?\n(.*?)\r?\n---(.*)$/s.exec(source) ?? [];
  const frontmatter = parseDocument(head, { schema: 'failsafe' });
  for (const field of ['title', 'description']) frontmatter.set(field, `${frontmatter.get(field)} ${number}`);
  frontmatter.set('group', 'none');
  for (const field of ['redirectFrom', 'order']) frontmatter.delete(field);
  return `---\n${frontmatter.toString({ lineWidth: 0 })}---${body}`;
}

function addCopies(root: string, pages: Page[]): void {
  const originals = pages.filter(({ address }) => /^\/(services|products)\/./.test(address));
  for (let number = 1; number <= pages.length * (SCALE - 1); number++) {
    const { file } = originals[number % originals.length] ?? {};
    if (!file) throw new Error('There is no service or product page to copy.');
    writeFileSync(
      join(root, file.replace(/\.mdx?$/, `-${number}$&`)),
      copyOfPage(readFileSync(file, 'utf8'), number),
    );
  }
}

/** The resident memory of a process and all that it started, in GB. */
async function memoryOf(root: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const processes = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([root]);
  for (const member of family) for (const [id, parent] of processes) if (parent === member) family.add(id);
  return (
    processes.reduce((sum, [id, , kibibytes = 0]) => sum + (family.has(id) ? kibibytes * 1024 : 0), 0) / 1e9
  );
}

async function coldBuild(
  prepare: (root: string) => void,
  address: string,
): Promise<Record<'seconds' | 'memory' | 'html', number>> {
  const root = mkdtempSync(join(tmpdir(), 'site-'));
  try {
    copyProject(root);
    prepare(root);
    const started = performance.now();
    const build = spawn(process.execPath, GATSBY_BUILD, { cwd: root, stdio: 'inherit' });
    let memory = 0;
    while (build.exitCode === null && build.signalCode === null) {
      memory = Math.max(memory, await memoryOf(build.pid));
      await sleep(MEMORY_SAMPLE_INTERVAL);
    }
    if (build.exitCode !== 0) throw new Error('The build failed. Its messages are above.');
    const seconds = (performance.now() - started) / 1000;
    return { seconds, memory, html: statSync(join(root, 'public', address, 'index.html')).size };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

export async function scaleFigures(pages: Page[]): Promise<Figure[]> {
  const unrelated = pages.find(({ frontmatter }) => frontmatter.template === 'document')?.address ?? '/';
  const today = await coldBuild(() => {}, unrelated);
  const scaled = await coldBuild((root) => addCopies(root, pages), unrelated);
  const times = `${today.seconds.toFixed(0)} s to ${scaled.seconds.toFixed(0)} s`;
  const at = `At ${SCALE}× the pages:`;
  return [
    figure(
      `${at} change in a page's HTML`,
      ['at most', 2, '%'],
      [[unrelated, Math.abs(scaled.html / today.html - 1) * 100]],
    ),
    figure(`${at} cold build time`, ['at most', 5, '×'], [[times, scaled.seconds / today.seconds]]),
    figure(`${at} peak memory`, ['under', 3, ' GB'], [[`${pages.length * SCALE} pages`, scaled.memory]]),
  ];
}
