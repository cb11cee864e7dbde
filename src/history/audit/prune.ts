// Pruning takes effect in one small commit, which stores the new pruned prefix. Before that, the
// records are verified and their archive is on disk. After it, they are no longer part of the
// history, so if this prune is killed while it deletes their rows, the next one finishes the job.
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
  /** Records from before this time are pruned, except the newest in the history. */
  readonly before: Date;
  /** The pruned records are saved to this file, or discarded if it is undefined. */
  readonly archive: string | undefined;
  /** This receives the progress of each stage, from 0 to 1. */
  readonly onProgress?: (stage: string, share: number) => void;
}

/** Both sequences are inclusive. Nothing was pruned if `last` is below `first`. */
export interface Pruned {
  readonly first: number;
  readonly last: number;
}

/** Returns what `prune` would remove now. */
export async function findPrunable(store: HistoryStore, before: Date): Promise<Pruned> {
  return spanOf(await selectOld(store, before));
}

async function selectOld(store: HistoryStore, before: Date): Promise<Selection> {
  const newest = await store.head();
  return store.select({ until: before, maxSequence: newest.sequence - 1 });
}

function spanOf({ prefix, range }: Selection): Pruned {
  return { first: prefix.sequence + 1, last: Math.max(range.high, prefix.sequence) };
}

export async function prune(store: HistoryStore, options: PruneOptions): Promise<Pruned> {
  const { before, archive, onProgress } = options;
  const old = await selectOld(store, before);
  const { first, last } = spanOf(old);

  if (archive === undefined || last === old.prefix.sequence)
    await archiveAndCommit(store, old, options);
  else if (existsSync(archive)) {
    throw new HistoryError(
      `${archive} exists already. It may hold the only copy of records that were pruned, so keep ` +
        'it, and give another name.',
    );
  } else await withNewFile(archive, (file) => archiveAndCommit(store, old, options, file));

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

/** Even with nothing new to prune, this verifies the prefix, since it decides which rows go. */
async function archiveAndCommit(
  store: HistoryStore,
  old: Selection,
  { before, onProgress }: PruneOptions,
  archive?: NewFile,
): Promise<void> {
  const last = old.range.high;
  const chain = new Chain();
  let prefix = old.prefix;

  async function* verifiedLines(): AsyncGenerator<string> {
    if (prefix !== NOTHING_PRUNED) yield `${makePrefixLine(prefix)}\n`;
    for await (const record of verifyStored(store, chain)) {
      const { sequence, createdAt } = record.entry;
      checkSamePrefix(old.prefix, chain.prefix);
      // The next record is verified too, since only its link authenticates the last pruned one.
      if (sequence > last) return;
      if (createdAt >= before.getTime()) {
        throw new HistoryError(`The index of times is wrong about record ${sequence}.`);
      }
      if (sequence === last) prefix = chain.toPrefix();
      onProgress?.('Verifying', old.shareAt(sequence));
      if (archive !== undefined) yield `${makeLine(record)}\n`;
    }
    if (last > old.prefix.sequence)
      throw new HistoryError(`Record ${chain.nextSequence} is missing.`);
  }

  const options = { flush: true, highWaterMark: 2 ** 18 };
  const sink = archive
    ? createWriteStream(archive.unfinished, options)
    : new PassThrough().resume();
  await pipeline(verifiedLines, sink);
  if (prefix === old.prefix) return;
  await store.maintain(async (transaction) => {
    checkSamePrefix(old.prefix, await transaction.prunedPrefix());
    await transaction.setPrefix(prefix);
    // This happens under the lock, so that only one of two concurrent prunes leaves a file.
    await archive?.publish();
  });
}

function checkSamePrefix(before: PrunedPrefix, now: PrunedPrefix): void {
  if (now.sequence === before.sequence) return;
  throw new HistoryError('Another prune has run meanwhile, so this one has done nothing.');
}
