// Deletes what a prune has left unused, in transactions so short that requests hardly wait.
import { groupsOf } from '../groups.js';
import type { OnProgress } from '../store/dialect.js';
import { textColumnsOf } from '../store/row.js';
import type { HistoryStore } from '../store/store.js';
import { parseReference } from '../store/stored-text.js';
import type { Tables } from '../store/tables.js';

/** How many hashes are in memory together, about 50 MB. Each such part takes one reading of the records. */
const HASHES_A_PASS = 400_000;
const ROWS_A_READ = 5000;
/** For one transaction. */
const ROWS_AT_ONCE = 100;
const BYTES_AT_ONCE = 2 ** 20;

export async function deletePrunedRows(
  store: HistoryStore,
  last: number,
  onProgress: OnProgress,
): Promise<void> {
  const first = (await store.oldestRow()) ?? Infinity;
  for (let low = first; low <= last; low += ROWS_AT_ONCE) {
    const high = Math.min(low + ROWS_AT_ONCE - 1, last);
    await store.maintain((transaction) => transaction.deleteRecords({ low, high }));
    onProgress((high - first + 1) / (last - first + 1));
  }
}

/**
 * Mark and sweep: counting the uses of each text would cost every commit a write. The records are
 * read outside the lock, and under it only those that have arrived since. Any later one stores its
 * texts afresh.
 */
export async function deleteUnusedPayloads(
  store: HistoryStore,
  onProgress: OnProgress,
  hashesAPass = HASHES_A_PASS,
): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const unused = await readSizes(store, after, hashesAPass);
    after = [...unused.keys()].at(-1);
    let marked = await mark(store, unused, 0);
    const weightOf = (hash: string): number =>
      Math.max(unused.get(hash) ?? 0, BYTES_AT_ONCE / ROWS_AT_ONCE);
    for (const hashes of groupsOf(unused.keys(), weightOf, BYTES_AT_ONCE)) {
      await store.maintain(async (transaction) => {
        marked = await mark(transaction, unused, marked);
        await transaction.deletePayloads(hashes.filter((hash) => unused.has(hash)));
      });
      // Hashes are spread evenly, so their order tells how far the work has come.
      onProgress(parseInt((hashes[0] as string).slice(0, 4), 16) / 0x10000);
    }
  }
}

/** The stored size of the next `count` texts, in order of hash. */
async function readSizes(
  store: HistoryStore,
  after: string,
  count: number,
): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for (let last = after; sizes.size < count;) {
    const part = await store.payloadSizes(last, Math.min(ROWS_A_READ, count - sizes.size));
    if (part.length === 0) break;
    for (const [hash, bytes] of part) sizes.set((last = hash), bytes);
  }
  return sizes;
}

/** Strikes out each text that a record after this sequence uses. Returns the last sequence read. */
async function mark(tables: Tables, unused: Map<string, number>, after: number): Promise<number> {
  for (let count = ROWS_A_READ; count === ROWS_A_READ && unused.size > 0;) {
    const rows = await tables.textColumns(after, ROWS_A_READ);
    for (const stored of textColumnsOf(rows)) unused.delete(parseReference(stored)?.hash ?? '');
    after = rows.at(-1)?.sequence ?? after;
    count = rows.length;
  }
  return after;
}
