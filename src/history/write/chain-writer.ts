import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { HistoryError, StorageError } from '../errors.js';
import { CURRENT_CODEC } from '../format/codec.js';
import { GENESIS, type Head } from '../format/record.js';
import type { Database } from '../storage/database.js';
import { PAYLOAD } from '../storage/entities.js';
import type { PayloadRow } from '../storage/payload.js';
import type { ComputationRow } from '../storage/row.js';
import { computations, insertRecords, readHead, readRows } from '../storage/tables.js';

/** A row that has all but its place in the chain. */
export type UnlinkedRow = Omit<ComputationRow, keyof Head | 'previousHash'>;

/** Where batches go: a ChainWriter, or one on another thread. */
export interface Committer {
  /** Resolves, once the rows are on disk, to how long the write lock was held. */
  commit(rows: readonly UnlinkedRow[], payloads: readonly PayloadRow[]): Promise<number>;
  /** Rejects with a StorageError unless records can be written. */
  check(): Promise<void>;
}

/** No text hashes to this, so no record can refer to it. */
const BALLAST_HASH = GENESIS.hash;
/** More than a busy commit writes, so that a nearly full disk does not pass. */
const BALLAST_BYTES = 512 * 1024;

/** Links rows to the head of the chain and stores them, a transaction for each batch. */
export class ChainWriter implements Committer {
  private newest: Head | undefined;
  private hasFailed = false;

  constructor(private readonly database: Database) {
    database.beforeResuming = (manager) => this.checkNothingIsLost(manager);
  }

  async commit(rows: readonly UnlinkedRow[], payloads: readonly PayloadRow[]): Promise<number> {
    const { dialect } = this.database;
    let lockedAt = 0;
    this.newest = await this.write(async (manager) => {
      lockedAt = performance.now();
      // Read under the lock, since another process may have appended.
      let head = await readHead(manager, dialect);
      const createdAt = Math.max(Date.now(), head.createdAt);
      const linked = rows.map((row) => (head = link(row, head, createdAt)));
      await insertRecords(manager, dialect, linked, payloads);
      return head;
    });
    return performance.now() - lockedAt;
  }

  async check(): Promise<void> {
    if (!this.hasFailed) {
      await this.commit([], []);
      return;
    }
    // An empty transaction succeeds on a full disk, so recovery is shown by committing real bytes.
    const ballast = { hash: BALLAST_HASH, content: randomBytes(BALLAST_BYTES) };
    await this.commit([], [ballast]);
    await this.write((manager) =>
      manager.delete(PAYLOAD.name, { hash: Buffer.from(BALLAST_HASH, 'hex') }),
    );
  }

  private async write<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    try {
      const result = await this.database.write(work);
      this.hasFailed = false;
      return result;
    } catch (error) {
      this.hasFailed = true;
      throw error;
    }
  }

  /** What is at the location now may be an older copy, or a mix of that and the newer log. */
  private async checkNothingIsLost(manager: EntityManager): Promise<void> {
    const { dialect } = this.database;
    try {
      await dialect.checkStructure(manager, 'quick');
      if (this.newest === undefined || this.newest === GENESIS) return;
      const { sequence, hash } = this.newest;
      const [row] = await readRows(manager, dialect, computations(manager).where({ sequence }));
      if (row?.hash !== hash) throw new HistoryError(`it no longer holds record ${sequence}`);
    } catch (error) {
      if (!(error instanceof HistoryError)) throw error;
      throw new StorageError(
        `Cannot write to ${dialect.location}, which was replaced while in use: ${error.message}. ` +
          'Stop the server, and restore a backup under a new name.',
      );
    }
  }
}

/** Gives a row its place in the chain, after `previous`. It is changed in place. */
export function link(row: UnlinkedRow, previous: Head, createdAt: number): ComputationRow {
  const entry = Object.assign(row, {
    sequence: previous.sequence + 1,
    previousHash: previous.hash,
    createdAt,
  });
  return Object.assign(entry, { hash: CURRENT_CODEC.hash(entry) });
}
