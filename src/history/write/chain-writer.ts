import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { HistoryError, StorageError } from '../errors.js';
import { CURRENT_CODEC } from '../format/codec.js';
import { newId } from '../format/ids.js';
import { type Contents, GENESIS, type Head, type RecordedRequest } from '../format/record.js';
import { growTree, tilesIn } from '../proof/grow-tree.js';
import type { Database } from '../storage/database.js';
import { PAYLOAD } from '../storage/entities.js';
import { PayloadPacker, type PayloadRow } from '../storage/payload.js';
import { type ComputationRow, withContents } from '../storage/row.js';
import { insertRecords, readHash, readHead } from '../storage/tables.js';
import { readBase } from '../storage/tree-tables.js';
import type { Draft, DraftRequest, Facts } from './draft.js';

export interface Commit {
  /** Of the new records, in the order of their drafts. */
  readonly ids: string[];
  /** How long the write lock was held. */
  readonly lockedMs: number;
}

/** Where batches go: a ChainWriter, or one on another thread. */
export interface Committer {
  /** Resolves once the records are on disk. */
  commit(drafts: readonly Draft[]): Promise<Commit>;
  /** Rejects with a StorageError unless records can be written. */
  check(): Promise<void>;
}

/** A row that has all but its place in the chain. */
type UnlinkedRow = Omit<ComputationRow, keyof Head | 'previousHash'>;

/** No text hashes to this, so no record can refer to it. */
const BALLAST_HASH = GENESIS.hash;
/** About what the commit of one record writes. More could itself jam a disk that is nearly full. */
const BALLAST_BYTES = 32 * 1024;

/** Hashes drafts, links them to the head of the chain and stores them: a transaction for each batch. */
export class ChainWriter implements Committer {
  private readonly packer = new PayloadPacker();
  private newest: Head = GENESIS;
  private isKnownToWork = false;

  constructor(private readonly database: Database) {
    // What is at the location then may be a mix of an older copy and the newer log.
    database.beforeResuming = (manager) =>
      database.dialect.checkStructure(manager, 'quick').catch((error: unknown) => {
        throw error instanceof HistoryError ? this.replaced(error.message) : error;
      });
  }

  async commit(drafts: readonly Draft[]): Promise<Commit> {
    // All of this is done before the lock is taken, and so holds up no other batch.
    const contents = contentsOf(drafts);
    const rows = drafts.map(({ facts }, index) =>
      toUnlinkedRow(facts, contents[index] as Contents),
    );
    const payloads = await Promise.all(contents.flatMap((texts) => this.packer.pack(texts) ?? []));
    return { lockedMs: await this.store(rows, payloads.flat()), ids: rows.map(({ id }) => id) };
  }

  async check(): Promise<void> {
    if (this.isKnownToWork) {
      await this.store([], []);
      return;
    }
    // An empty transaction succeeds on a full disk, so room is shown by committing real bytes.
    const ballast = { hash: BALLAST_HASH, content: randomBytes(BALLAST_BYTES) };
    await this.store([], [ballast]);
    await this.write((manager) =>
      manager.delete(PAYLOAD.name, { hash: Buffer.from(BALLAST_HASH, 'hex') }),
    );
  }

  /** Returns how long the lock was held. */
  private async store(
    rows: readonly UnlinkedRow[],
    payloads: readonly PayloadRow[],
  ): Promise<number> {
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
      if (tilesIn(head.sequence) > tilesIn(this.newest.sequence)) {
        await growTree(manager, this.database, head.sequence);
      }
      return head;
    });
    return performance.now() - lockedAt;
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
    // Another server has appended since, and this one's last record has been pruned.
    const base = await readBase(manager, this.database);
    if (base.sequence > sequence || base.hash === hash) return;
    throw this.replaced(`it no longer holds record ${sequence}`);
  }

  private replaced(evidence: string): StorageError {
    return new StorageError(
      `Cannot write to ${this.database.dialect.location}, which was replaced while in use: ` +
        `${evidence}. Stop the server, and start it on the history that is to go on.`,
    );
  }
}

/** The drafts of one request come to share its text, which is then hashed once. */
export function contentsOf(drafts: readonly Draft[]): Contents[] {
  const requests = new Map<DraftRequest, RecordedRequest>();
  return drafts.map(({ input, outcome, request: parts }) => {
    const request =
      requests.get(parts) ?? CURRENT_CODEC.request(parts.names, parts.document, parts.variables);
    requests.set(parts, request);
    return { input, outcome, request };
  });
}

export function toUnlinkedRow(facts: Facts, contents: Contents): UnlinkedRow {
  return withContents({ version: CURRENT_CODEC.format.version, id: newId(), ...facts }, contents);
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
