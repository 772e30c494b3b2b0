import { wrap, type Remote } from 'comlink';
import type { Snapshot } from '../repository';
import type { Reader } from './reader';

const NOT_LOADED = 'The editor could not start its check. Make sure that you are online, and try again.';

interface Running {
  reader: Remote<Reader>;
  /** The way to fail each call that has yet to be answered. */
  waiting: Set<(error: Error) => void>;
  opened?: Snapshot;
}

let running: Running | undefined;

function start(): Running {
  const worker = new Worker('/reader.js', { type: 'module' });
  const waiting: Running['waiting'] = new Set();
  worker.addEventListener('error', () => {
    worker.terminate();
    running = undefined;
    for (const fail of waiting) fail(new Error(NOT_LOADED));
  });
  return { reader: wrap(worker), waiting };
}

/**
 * Starts the reader, or tries again one that failed to load. `files` is the repository that edits are made in,
 * and is sent only when it is new.
 */
export function warmReader(files?: Snapshot): Running {
  running ??= start();
  if (files && files !== running.opened) void running.reader.open(files.held());
  running.opened = files ?? running.opened;
  return running;
}

/** Calls the reader, which has a worker so that typing never waits for it. */
export function askReader<Answer>(
  ask: (reader: Remote<Reader>) => Promise<Answer>,
  files?: Snapshot,
): Promise<Answer> {
  const { reader, waiting } = warmReader(files);
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    void ask(reader)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}
