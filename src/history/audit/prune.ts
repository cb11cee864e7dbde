// Pruning takes effect in one small commit, which moves the base. Before that, the records are
// verified and their archive is on disk. After it, they are no longer part of the history, and
// deleting their rows is only tidying, which the next prune finishes if this one is killed.
import { createWriteStream, existsSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { HistoryError } from '../errors.js';
import { type PrunedPrefix, makePrefixLine, NOTHING_PRUNED } from '../format/pruned-prefix.js';
import { makeLine } from '../format/line.js';
import { type NewFile, withNewFile } from '../new-file.js';
import type { Selection } from '../store/selection.js';
import type { HistoryStore } from '../store/store.js';
import { Chain } from './chain.js';
import { deletePrunedRows, deleteUnusedPayloads } from './sweep.js';
import { verifyStored } from './verify-stored.js';

export interface PruneOptions {
  /** Records from before this time go, except the newest of all. */
  readonly before: Date;
  /** Where they are kept. Undefined discards them. */
  readonly archive: string | undefined;
  /** Gets a share from 0 to 1 of each stage in turn. */
  readonly onProgress?: (stage: string, share: number) => void;
}

/** Sequence numbers, both inclusive. None was pruned if `last` is below `first`. */
export interface Pruned {
  readonly first: number;
  readonly last: number;
}

/** What `prune` would remove now. */
export async function findPrunable(store: HistoryStore, before: Date): Promise<Pruned> {
  return spanOf(await selectOld(store, before));
}

async function selectOld(store: HistoryStore, before: Date): Promise<Selection> {
  const newest = await store.head();
  return store.select({ until: before, maxSequence: newest.sequence - 1 });
}

function spanOf({ base, range }: Selection): Pruned {
  return { first: base.sequence + 1, last: Math.max(range.high, base.sequence) };
}

export async function prune(store: HistoryStore, options: PruneOptions): Promise<Pruned> {
  const { before, archive, onProgress } = options;
  const old = await selectOld(store, before);
  const { first, last } = spanOf(old);

  if (archive === undefined || last === old.base.sequence) await cut(store, old, options);
  else if (existsSync(archive)) {
    throw new HistoryError(
      `${archive} exists already. It may hold the only copy of records that were pruned, so keep ` +
        'it, and give another name.',
    );
  } else await withNewFile(archive, (file) => cut(store, old, options, file));

  try {
    await deletePrunedRows(store, last, (share) => onProgress?.('Removing records', share));
    await deleteUnusedPayloads(store, (share) => onProgress?.('Removing texts', share));
    await store.wipeLog();
  } catch (error) {
    if (!(error instanceof HistoryError)) throw error;
    throw new HistoryError(
      `${error.message} The records up to ${last} are pruned all the same, so keep any archive. ` +
        'The next prune finishes wiping them.',
    );
  }
  return { first, last };
}

/** Even with nothing to cut, the base is verified before any row is deleted on its word. */
async function cut(
  store: HistoryStore,
  old: Selection,
  { before, onProgress }: PruneOptions,
  archive?: NewFile,
): Promise<void> {
  const last = old.range.high;
  const chain = new Chain();
  let base = old.base;

  async function* verifiedLines(): AsyncGenerator<string> {
    if (base !== NOTHING_PRUNED) yield `${makePrefixLine(base)}\n`;
    for await (const record of verifyStored(store, chain)) {
      const { sequence, createdAt } = record.entry;
      checkUnmoved(old.base, chain.base);
      // The record after them has passed too: only its link shows that the last is the real one.
      if (sequence > last) return;
      if (createdAt >= before.getTime()) {
        throw new HistoryError(`The index of times is wrong about record ${sequence}.`);
      }
      if (sequence === last) base = chain.toBase();
      onProgress?.('Verifying', old.shareAt(sequence));
      if (archive !== undefined) yield `${makeLine(record)}\n`;
    }
    if (last > old.base.sequence)
      throw new HistoryError(`Record ${chain.nextSequence} is missing.`);
  }

  const options = { flush: true, highWaterMark: 2 ** 18 };
  const sink = archive
    ? createWriteStream(archive.unfinished, options)
    : new PassThrough().resume();
  await pipeline(verifiedLines, sink);
  if (base === old.base) return;
  await store.maintain(async (transaction) => {
    checkUnmoved(old.base, await transaction.base());
    await transaction.setBase(base);
    // Under the lock, so that of two prunes at once only one leaves a file.
    await archive?.publish();
  });
}

function checkUnmoved(before: PrunedPrefix, now: PrunedPrefix): void {
  if (now.sequence === before.sequence) return;
  throw new HistoryError('Another prune has run meanwhile, so this one has done nothing.');
}
