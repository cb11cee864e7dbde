// These deletions follow a prune. Each transaction is short, so that requests hardly wait.
import { groupsOf } from '../groups.js';
import { textColumnsOf } from '../store/row.js';
import type { HistoryStore, OnProgress } from '../store/store.js';
import { parseReference } from '../store/stored-text.js';
import type { Tables } from '../store/tables.js';

/** One pass holds this many hashes in memory, about 50 MB, and reads all the records once. */
const HASHES_PER_PASS = 400_000;
const ROWS_PER_READ = 5000;
/** One transaction deletes at most about this much. */
const ROWS_PER_DELETE = 100;
const BYTES_PER_DELETE = 2 ** 20;

export async function deletePrunedRows(
  store: HistoryStore,
  last: number,
  onProgress: OnProgress,
): Promise<void> {
  const first = (await store.oldestStoredSequence()) ?? Infinity;
  for (let low = first; low <= last; low += ROWS_PER_DELETE) {
    const high = Math.min(low + ROWS_PER_DELETE - 1, last);
    await store.maintain((transaction) => transaction.deleteRecords({ low, high }));
    onProgress((high - first + 1) / (last - first + 1));
  }
}

/**
 * Deletes unused payloads by mark and sweep, since reference counts would add a write to every
 * commit. The records are read without the write lock, and each deletion then reads, under the
 * lock, only those added since. A record added after a deletion stores its payloads again.
 */
export async function deleteUnusedPayloads(
  store: HistoryStore,
  onProgress: OnProgress,
  hashesPerPass = HASHES_PER_PASS,
): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const unused = await readSizes(store, after, hashesPerPass);
    after = [...unused.keys()].at(-1);
    let lastRead = await dropUsed(store, unused, 0);
    // A small payload is given a minimum weight, so that the byte limit also limits the rows.
    const weightOf = (hash: string): number =>
      Math.max(unused.get(hash) ?? 0, BYTES_PER_DELETE / ROWS_PER_DELETE);
    for (const hashes of groupsOf(unused.keys(), weightOf, BYTES_PER_DELETE)) {
      await store.maintain(async (transaction) => {
        lastRead = await dropUsed(transaction, unused, lastRead);
        await transaction.deletePayloads(hashes.filter((hash) => unused.has(hash)));
      });
      // Hashes are spread evenly, so their order tells how far the work has come.
      onProgress(parseInt((hashes[0] as string).slice(0, 4), 16) / 0x10000);
    }
  }
}

/** Returns the stored sizes of the next `count` payloads, in order of hash. */
async function readSizes(
  store: HistoryStore,
  after: string,
  count: number,
): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for (let last = after; sizes.size < count;) {
    const part = await store.payloadSizes(last, Math.min(ROWS_PER_READ, count - sizes.size));
    if (part.length === 0) break;
    for (const [hash, bytes] of part) sizes.set((last = hash), bytes);
  }
  return sizes;
}

/** Drops from `unused` what the records after this sequence use. Returns the last sequence read. */
async function dropUsed(
  tables: Tables,
  unused: Map<string, number>,
  after: number,
): Promise<number> {
  for (let count = ROWS_PER_READ; count === ROWS_PER_READ && unused.size > 0;) {
    const rows = await tables.textColumns(after, ROWS_PER_READ);
    for (const stored of textColumnsOf(rows)) unused.delete(parseReference(stored)?.hash ?? '');
    after = rows.at(-1)?.sequence ?? after;
    count = rows.length;
  }
  return after;
}
