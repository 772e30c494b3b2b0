import { snapshotAt, snapshotOf, type Snapshot } from './github/snapshot';
import { requestForOpenEntry } from './openEntry';
import { createStore } from './store';

export type { Snapshot };

/** The published files as last read from GitHub. It is empty until the writer has signed in. */
export interface Repository extends Snapshot {
  /** Resolves before Sveltia reads its first file. */
  ready: Promise<void>;
  /** Calls back whenever `main` has moved. */
  subscribe(listener: () => void): () => void;
  /** What the open page is saved onto: its request's branch if it has one, else `main`. */
  forOpenEntry(): Promise<Snapshot>;
}

const main = createStore(snapshotOf([]));

export const repository: Repository = {
  paths: () => main.get().paths(),
  text: (path) => main.get().text(path),
  bytes: (path) => main.get().bytes(path),
  hash: (path) => main.get().hash(path),
  held: () => main.get().held(),
  ready: new Promise((resolve) => main.subscribe(resolve)),
  subscribe: main.subscribe,
  async forOpenEntry() {
    const request = requestForOpenEntry();
    return request ? snapshotAt(request.headRefOid) : main.get();
  },
};

export async function followMain(commit: string): Promise<void> {
  main.set(await snapshotAt(commit));
}
