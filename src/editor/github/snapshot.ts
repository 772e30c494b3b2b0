import type { HeldFile } from '../../check/fileSet';
import { EDITED_FOLDERS } from '../../lib/editor';
import { asHandedToFormats } from '../sveltiaInternals';
import { query, rest } from './api';

/** The edited folders at one commit. Text is exact, with its line endings and byte order mark. */
export interface Snapshot {
  paths(): string[];
  /** Of a text file only. */
  text(path: string): string | undefined;
  /** Of any file. A photo or a document is downloaded when first asked for. */
  bytes(path: string): Promise<Uint8Array | undefined>;
  /** Git's name for a file's contents. */
  hash(path: string): string | undefined;
  /** For `memoryFiles`: each text file whole, and the size of the rest. */
  held(): Record<string, HeldFile>;
}

interface TreeEntry {
  path: string;
  type: string;
  sha: string;
  size: number;
}

const FILES_PER_QUERY = 200;

export const isTextFile = (path: string): boolean => /\.(mdx?|ya?ml|csv|svg)$/i.test(path);
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

/** By hash, so that a new commit costs only the files that it changed. */
const blobs = new Map<string, Uint8Array>();
const texts = new Map<string, string>();
const snapshots = new Map<string, Snapshot>();
const originals = new Map<string, string>();

async function download(sha: string): Promise<Uint8Array> {
  const known = blobs.get(sha);
  if (known) return known;
  const response = await rest(`/git/blobs/${sha}`, { accept: 'application/vnd.github.raw' });
  const bytes = new Uint8Array(await response.arrayBuffer());
  blobs.set(sha, bytes);
  return bytes;
}

async function readTexts(files: TreeEntry[]): Promise<void> {
  const fields = files.map(({ sha }, index) => `f${index}: object(oid: "${sha}") { ... on Blob { text } }`);
  const answers = await query<Record<string, { text: string | null }>>(fields.join(' '));
  for (const [index, { sha, size }] of files.entries()) {
    // GraphQL cuts a long file short, and alters one that is not UTF-8.
    const bytes = new TextEncoder().encode(answers[`f${index}`]?.text ?? '');
    if (bytes.length === size) blobs.set(sha, bytes);
    const text = decodeText(await download(sha));
    texts.set(sha, text);
    originals.set(asHandedToFormats(text), text);
  }
}

export function snapshotOf(entries: TreeEntry[]): Snapshot {
  const files = new Map(entries.map((entry) => [entry.path, entry]));
  const hash = (path: string): string | undefined => files.get(path)?.sha;
  return {
    hash,
    paths: () => [...files.keys()],
    text: (path) => texts.get(hash(path) ?? ''),
    bytes: async (path) => (files.has(path) ? download(hash(path) ?? '') : undefined),
    held: () =>
      Object.fromEntries(
        entries.map(({ path, sha, size }) => [path, (isTextFile(path) && blobs.get(sha)) || { size }]),
      ),
  };
}

export async function snapshotAt(commit: string): Promise<Snapshot> {
  const known = snapshots.get(commit);
  if (known) return known;
  const { tree } = (await (await rest(`/git/trees/${commit}?recursive=1`)).json()) as { tree: TreeEntry[] };
  const files = tree.filter(
    ({ path, type }) => type === 'blob' && EDITED_FOLDERS.some((folder) => path.startsWith(`${folder}/`)),
  );
  const unread = files.filter(({ path, sha }) => isTextFile(path) && !texts.has(sha));
  while (unread.length > 0) await readTexts(unread.splice(0, FILES_PER_QUERY));
  const snapshot = snapshotOf(files);
  snapshots.set(commit, snapshot);
  return snapshot;
}

/** The exact text of a file of any commit, from the tidied text that Sveltia hands to a format. */
export const originalOf = (tidied: string): string | undefined => originals.get(tidied);
