import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { HistoryError, StorageError } from '../errors.js';
import { CURRENT_CODEC } from '../format/codec.js';
import { GENESIS, type Head } from '../format/record.js';
import type { Database } from '../storage/database.js';
import { PAYLOAD } from '../storage/entities.js';
import type { PayloadRow } from '../storage/payload.js';
import type { ComputationRow } from '../storage/row.js';
import { insertRecords, readHash, readHead } from '../storage/tables.js';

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
/** About what the commit of one record writes. More could itself jam a disk that is nearly full. */
const BALLAST_BYTES = 32 * 1024;

/** Links rows to the head of the chain and stores them, a transaction for each batch. */
export class ChainWriter implements Committer {
  private newest: Head = GENESIS;
  private isKnownToWork = false;

  constructor(private readonly database: Database) {
    // What is at the location then may be a mix of an older copy and the newer log.
    database.beforeResuming = (manager) =>
      database.dialect.checkStructure(manager, 'quick').catch((error: unknown) => {
        throw error instanceof HistoryError ? this.replaced(error.message) : error;
      });
  }

  async commit(rows: readonly UnlinkedRow[], payloads: readonly PayloadRow[]): Promise<number> {
    const { dialect } = this.database;
    let lockedAt = 0;
    this.newest = await this.write(async (manager) => {
      lockedAt = performance.now();
      // Read under the lock, since another process may have appended.
      let head = await readHead(manager, dialect);
      await this.checkContinues(manager, head);
      const createdAt = Math.max(Date.now(), head.createdAt);
      const linked = rows.map((row) => (head = link(row, head, createdAt)));
      await insertRecords(manager, dialect, linked, payloads);
      return head;
    });
    return performance.now() - lockedAt;
  }

  async check(): Promise<void> {
    if (this.isKnownToWork) {
      await this.commit([], []);
      return;
    }
    // An empty transaction succeeds on a full disk, so room is shown by committing real bytes.
    const ballast = { hash: BALLAST_HASH, content: randomBytes(BALLAST_BYTES) };
    await this.commit([], [ballast]);
    await this.write((manager) =>
      manager.delete(PAYLOAD.name, { hash: Buffer.from(BALLAST_HASH, 'hex') }),
    );
  }

  private async write<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    try {
      const result = await this.database.write(work);
      this.isKnownToWork = true;
      return result;
    } catch (error) {
      this.isKnownToWork = false;
      throw error;
    }
  }

  /** Appending to an older copy, or to another history, would give out its sequence numbers twice. */
  private async checkContinues(manager: EntityManager, head: Head): Promise<void> {
    const { sequence, hash } = this.newest;
    if (head.hash === hash || sequence === 0) return;
    if ((await readHash(manager, this.database.dialect, sequence)) === hash) return;
    throw this.replaced(`it no longer holds record ${sequence}`);
  }

  private replaced(evidence: string): StorageError {
    return new StorageError(
      `Cannot write to ${this.database.dialect.location}, which was replaced while in use: ` +
        `${evidence}. Stop the server, and start it on the history that is to go on.`,
    );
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
