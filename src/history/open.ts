// The history is an append-only log of every computation, in which each record is chained to the
// last by its hash. format/ defines a record, write/ appends records, and store/ and entities/ keep
// them in SQLite or PostgreSQL. tlog/ is the Merkle tree, signing/ makes checkpoints and receipts,
// and audit/ verifies, exports, imports and prunes. This file opens a history for a server.
import { setTimeout as sleep } from 'node:timers/promises';
import { openStore } from './store/open.js';
import type { HistoryStore } from './store/store.js';
import { HistoryWriter } from './write/writer.js';
import { WriterThread } from './write/writer-thread.js';

const SIZE_TIMEOUT_MS = 1000;
const FILE_CHECK_INTERVAL_MS = 1000;

export interface History {
  readonly store: HistoryStore;
  readonly writer: HistoryWriter;
  /** Returns undefined if the database fails or is slow, so that metrics are never held up. */
  sizeInBytes(): Promise<number | undefined>;
  close(): Promise<void>;
}

interface HistoryObserver {
  /** This receives how long each batch held the write lock. */
  readonly onCommit: (lockedMs: number) => void;
  /** This receives the progress, from 0 to 1, of adding a Merkle tree to an older history. */
  readonly onUpgrade: (share: number) => void;
}

export async function openHistory(
  location: string,
  { onCommit, onUpgrade }: HistoryObserver,
): Promise<History> {
  const store = await openStore(location, 'serve', onUpgrade);
  const isFile = store.file !== undefined;
  // When a write fails, the reading connection closes too. SQLite's connections in one process
  // share their open files, so otherwise the writer could not open fresh ones.
  const thread = new WriterThread(location, async () => {
    if (isFile) await store.close();
  });
  const writer = new HistoryWriter(thread, onCommit);
  const watch = isFile ? watchFiles(writer) : undefined;
  return {
    store,
    writer,
    sizeInBytes: () =>
      Promise.race([
        store.sizeInBytes().catch(() => undefined),
        sleep(SIZE_TIMEOUT_MS, undefined, { ref: false }),
      ]),
    close() {
      clearInterval(watch);
      return store.close().finally(() => thread.close());
    },
  };
}

/** Only a write rescues the records in a deleted write-ahead log, so an idle server tries one. */
function watchFiles(writer: HistoryWriter): NodeJS.Timeout {
  let lastHead = writer.newest;
  let isFaulty = false;
  return setInterval(() => {
    const isIdle = writer.newest === lastHead;
    lastHead = writer.newest;
    // After a fault, checks pause until a write succeeds. They would be costly, and requests report
    // the fault anyway.
    if (!isIdle) isFaulty = false;
    else if (!isFaulty && writer.pending === 0) writer.check().catch(() => (isFaulty = true));
  }, FILE_CHECK_INTERVAL_MS).unref();
}
