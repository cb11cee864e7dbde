// Pruning verifies and archives the oldest records, and then stores the new prefix in one commit.
// Their rows are deleted last, so if that is interrupted, the next prune finishes it.
import { createWriteStream, existsSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { HistoryError } from '../errors.js';
import { type PrunedPrefix, makePrefixLine, NOTHING_PRUNED } from '../format/pruned-prefix.js';
import { makeLine } from '../format/line.js';
import { type NewFile, withNewFile } from '../new-file.js';
import type { Selection } from '../store/selection.js';
import type { HistoryStore } from '../store/store.js';
import { ChainVerifier } from './chain.js';
import { deletePrunedRows, deleteUnusedPayloads } from './sweep.js';
import { verifyStored } from './verify-stored.js';

export interface PruneOptions {
  /** Records from before this time are pruned, except the newest in the history. */
  readonly before: Date;
  /** The pruned records are saved to this file, or discarded if it is undefined. */
  readonly archive: string | undefined;
  readonly onProgress?: (stage: string, share: number) => void;
}

/** Both sequences are inclusive. Nothing was pruned if `last` is below `first`. */
export interface PrunedRange {
  readonly first: number;
  readonly last: number;
}

export async function findPrunable(store: HistoryStore, before: Date): Promise<PrunedRange> {
  return rangeOf(await selectPrunable(store, before));
}

async function selectPrunable(store: HistoryStore, before: Date): Promise<Selection> {
  const newest = await store.head();
  return store.select({ until: before, maxSequence: newest.sequence - 1 });
}

function rangeOf({ prefix, range }: Selection): PrunedRange {
  return { first: prefix.sequence + 1, last: Math.max(range.high, prefix.sequence) };
}

export async function prune(store: HistoryStore, options: PruneOptions): Promise<PrunedRange> {
  const { before, archive, onProgress } = options;
  const prunable = await selectPrunable(store, before);
  const { first, last } = rangeOf(prunable);

  if (archive === undefined || last === prunable.prefix.sequence)
    await archiveAndCommit(store, prunable, options);
  else if (existsSync(archive)) {
    throw new HistoryError(
      `${archive} exists already. It may hold the only copy of records that were pruned, so keep ` +
        'it, and give another name.',
    );
  } else await withNewFile(archive, (file) => archiveAndCommit(store, prunable, options, file));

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

/** Even with nothing to prune, the prefix is verified, since it decides which rows are deleted. */
async function archiveAndCommit(
  store: HistoryStore,
  prunable: Selection,
  { before, onProgress }: PruneOptions,
  archive?: NewFile,
): Promise<void> {
  const last = prunable.range.high;
  const chain = new ChainVerifier();
  let prefix = prunable.prefix;

  async function* verifiedLines(): AsyncGenerator<string> {
    if (prefix !== NOTHING_PRUNED) yield `${makePrefixLine(prefix)}\n`;
    for await (const record of verifyStored(store, chain)) {
      const { sequence, createdAt } = record.entry;
      checkSamePrefix(prunable.prefix, chain.prefix);
      // The next record is verified too, since only its link authenticates the last pruned one.
      if (sequence > last) return;
      if (createdAt >= before.getTime()) {
        throw new HistoryError(`The index of times is wrong about record ${sequence}.`);
      }
      if (sequence === last) prefix = chain.toPrefix();
      onProgress?.('Verifying', prunable.progressAt(sequence));
      if (archive !== undefined) yield `${makeLine(record)}\n`;
    }
    if (last > prunable.prefix.sequence)
      throw new HistoryError(`Record ${chain.nextSequence} is missing.`);
  }

  const fileOptions = { flush: true, highWaterMark: 2 ** 18 };
  // With no archive, the lines go nowhere, but the records must still be read and verified.
  const sink = archive
    ? createWriteStream(archive.unfinished, fileOptions)
    : new PassThrough().resume();
  await pipeline(verifiedLines, sink);
  if (prefix === prunable.prefix) return;
  await store.maintain(async (transaction) => {
    checkSamePrefix(prunable.prefix, await transaction.prunedPrefix());
    await transaction.setPrefix(prefix);
    // The archive gets its name under the lock, so only one of two concurrent prunes leaves a file.
    await archive?.publish();
  });
}

function checkSamePrefix(before: PrunedPrefix, now: PrunedPrefix): void {
  if (now.sequence === before.sequence) return;
  throw new HistoryError('Another prune has run meanwhile, so this one has done nothing.');
}
