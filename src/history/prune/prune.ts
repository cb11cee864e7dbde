// Pruning takes effect in one small commit, which moves the base. Before that, the records are
// verified and their archive is on disk. After it, they are no longer part of the history, and
// deleting their rows is only tidying, which the next prune finishes if this one is killed.
import { createWriteStream, existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Chain } from '../audit/chain.js';
import { verifyStored } from '../audit/verify-stored.js';
import { HistoryError } from '../errors.js';
import { type Base, makeBaseLine, NO_BASE } from '../format/base.js';
import { makeLine } from '../format/codec.js';
import type { HistoryRecord } from '../format/record.js';
import { HistoryReader } from '../read/reader.js';
import type { Database } from '../storage/database.js';
import { type NewFile, withNewFile } from '../storage/new-file.js';
import { readBase, writeBase } from '../storage/tree-tables.js';
import { deleteUnusedPayloads } from './delete-payloads.js';
import { deletePrunedRows } from './delete-rows.js';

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

export async function prune(database: Database, options: PruneOptions): Promise<Pruned> {
  const { before, archive, onProgress } = options;
  const reader = new HistoryReader(database);
  const { base, range } = await reader.select({});
  const old = await reader.select({ until: before, maxSequence: range.high - 1 });

  const cut = new Cut(base, old.range.high, before, (sequence) =>
    onProgress?.('Verifying', old.shareAt(sequence)),
  );
  if (archive === undefined || cut.isEmpty) await discard(database, cut);
  else if (existsSync(archive)) {
    throw new HistoryError(
      `${archive} exists already. It may hold the only copy of records that were pruned, so keep ` +
        'it, and give another name.',
    );
  } else await withNewFile(archive, (file) => archiveTo(file, database, cut));

  const last = cut.newBase.sequence;
  try {
    await deletePrunedRows(database, last, (share) => onProgress?.('Removing records', share));
    await deleteUnusedPayloads(database, (share) => onProgress?.('Removing texts', share));
  } catch (error) {
    if (!(error instanceof HistoryError)) throw error;
    throw new HistoryError(
      `${error.message} The records up to ${last} are pruned all the same, so keep any archive. ` +
        'The next prune frees their space.',
    );
  }
  return { first: base.sequence + 1, last };
}

/** Even with nothing to cut, the base is verified before any row is deleted on its word. */
async function discard(database: Database, cut: Cut): Promise<void> {
  const records = cut.records(database);
  while ((await records.next()).done !== true);
  if (!cut.isEmpty) await moveBase(database, cut);
}

async function archiveTo(file: NewFile, database: Database, cut: Cut): Promise<void> {
  await pipeline(
    async function* () {
      if (cut.oldBase !== NO_BASE) yield `${makeBaseLine(cut.oldBase)}\n`;
      for await (const record of cut.records(database)) yield `${makeLine(record)}\n`;
    },
    createWriteStream(file.unfinished, { flags: 'wx', flush: true, highWaterMark: 2 ** 18 }),
  );
  await moveBase(database, cut, file);
}

/** The archive gets its name under the lock, so that of two prunes at once only one leaves a file. */
function moveBase(database: Database, cut: Cut, archive?: NewFile): Promise<void> {
  return database.writeAndYield(async (manager) => {
    cut.checkStartsAt(await readBase(manager, database));
    await writeBase(manager, database.dialect, cut.newBase);
    await archive?.publish();
  });
}

/** The oldest records, up to `last`, and the base that will stand for them once they have passed. */
class Cut {
  newBase: Base;

  constructor(
    readonly oldBase: Base,
    private readonly last: number,
    private readonly before: Date,
    private readonly onRecord: (sequence: number) => void,
  ) {
    this.newBase = oldBase;
  }

  get isEmpty(): boolean {
    return this.last <= this.oldBase.sequence;
  }

  /** The record after them is verified too: only its link shows that the last is the real one. */
  async *records(database: Database): AsyncGenerator<HistoryRecord> {
    const chain = new Chain();
    for await (const record of verifyStored(new HistoryReader(database), chain)) {
      const { sequence, createdAt } = record.entry;
      this.checkStartsAt(chain.base);
      if (sequence > this.last) return;
      if (createdAt >= this.before.getTime()) {
        throw new HistoryError(`The index of times is wrong about record ${sequence}.`);
      }
      if (sequence === this.last) this.newBase = chain.toBase();
      this.onRecord(sequence);
      yield record;
    }
    if (!this.isEmpty) throw new HistoryError(`Record ${chain.nextSequence} is missing.`);
  }

  checkStartsAt(base: Base): void {
    if (base.sequence !== this.oldBase.sequence) {
      throw new HistoryError('Another prune has run meanwhile, so this one has done nothing.');
    }
  }
}
