import { setTimeout as sleep } from 'node:timers/promises';
import { In, MoreThan } from 'typeorm';
import { DIGEST } from '../entities/columns.js';
import { Computation } from '../entities/computation.js';
import { Payload } from '../entities/payload.js';
import { TreeNode } from '../entities/tree-node.js';
import { HistoryError } from '../errors.js';
import type { Filter } from '../filter.js';
import { normalizeId } from '../format/ids.js';
import { MAX_SEQUENCE } from '../format/record.js';
import { withNewFile } from '../new-file.js';
import { STORED_HEIGHTS } from '../tlog/compact-range.js';
import type { Database, Work } from './database.js';
import type { OnProgress } from './dialect.js';
import { planOf } from './plan.js';
import type { ComputationRow } from './row.js';
import { type InTurn, Selection } from './selection.js';
import { Tables } from './tables.js';
import { Transaction } from './transaction.js';

export type { OnProgress };

/** A long job pauses between transactions, for longer than a server waits to retry the lock. */
const MAINTENANCE_PAUSE_MS = 5;

interface SelectOptions {
  /** If this is set, only this caller's records are visible. */
  readonly owner?: string | undefined;
  readonly inTurn?: InTurn | undefined;
}

/** A store's reads see only committed records that have not been pruned. */
export class HistoryStore extends Tables {
  /** This has no password, so it is safe to print. */
  readonly location: string;
  /** This is undefined for PostgreSQL. */
  readonly file: string | undefined;

  /** `isNew` is true if the database was created when it was opened. */
  constructor(
    database: Database,
    readonly isNew = false,
  ) {
    super(database);
    this.location = database.dialect.location;
    this.file = database.dialect.file;
  }

  protected query<T>(work: Work<T>): Promise<T> {
    return this.database.read(work);
  }

  async select(filter: Filter, options: SelectOptions = {}): Promise<Selection> {
    const { owner, inTurn = (step) => step() } = options;
    const plan = await inTurn(async () =>
      planOf(this.database, await this.prunedPrefix(), filter, owner),
    );
    return new Selection(this, this.database, plan, inTurn);
  }

  newest(): Promise<ComputationRow | null> {
    return this.computations((query) => query.orderBy('c.sequence', 'DESC').limit(1).getOne());
  }

  /** Returns whether any record was made with an API key or a token. It reads only an index. */
  async hasCallers(): Promise<boolean> {
    const first = await this.computations((query) =>
      query
        .select('c.caller')
        .where('c.caller IS NOT NULL')
        .orderBy('c.caller')
        .limit(1)
        .getRawOne<object>(),
    );
    return first !== undefined;
  }

  /** Returns each id's row, or null if the id is unknown, malformed, pruned or not the owner's. */
  async byIds(ids: readonly string[], owner?: string): Promise<(ComputationRow | null)[]> {
    const wanted = ids.flatMap((id) => normalizeId(id) ?? []);
    const rows = await this.query((manager) => manager.findBy(Computation, { id: In(wanted) }));
    const prefix = await this.prunedPrefix();
    const visible = rows.filter(
      ({ sequence, caller }) => sequence > prefix.sequence && (owner ?? caller) === caller,
    );
    const found = new Map(visible.map((row) => [row.id, row]));
    return ids.map((id) => found.get(id.toLowerCase()) ?? null);
  }

  /** Returns the compressed sizes of up to `limit` payloads after this hash. */
  async payloadSizes(after: string, limit: number): Promise<[hash: string, bytes: number][]> {
    const rows = await this.query((manager) =>
      manager
        .createQueryBuilder(Payload, 'p')
        .select(['p.hash AS hash', 'LENGTH(p.content) AS bytes'])
        .where('p.hash > :after', { after: DIGEST.transformer.to(after) })
        .orderBy('p.hash')
        .limit(limit)
        .getRawMany<{ hash: Buffer; bytes: number }>(),
    );
    return rows.map(({ hash, bytes }) => [hash.toString('hex'), bytes]);
  }

  /** Returns the sequence of the oldest row, which may be pruned but not yet deleted. */
  oldestStoredSequence(): Promise<number | null> {
    return this.query((manager) =>
      manager.minimum(Computation, 'sequence', { sequence: MoreThan(0) }),
    );
  }

  /** Returns whether a row's sequence is out of range, which hides it from every selection. */
  hasStrayRow(): Promise<boolean> {
    return this.computations((query) =>
      query.where(`c.sequence < 1 OR c.sequence > ${MAX_SEQUENCE}`).getExists(),
    );
  }

  /** This is one statement, so that no append comes between reading the records and the nodes. */
  hasStrayNode(): Promise<boolean> {
    const size = '(SELECT COALESCE(MAX(sequence), 0) FROM computation)';
    const inTree = STORED_HEIGHTS.map(
      (height) =>
        `(n.height = ${height} AND n.position BETWEEN 0 AND ${size} / ${2 ** height} - 1)`,
    );
    return this.query(
      async (manager) =>
        (await this.database.hasTree(manager)) &&
        manager
          .createQueryBuilder(TreeNode, 'n')
          .where(`NOT (${inTree.join(' OR ')})`)
          .getExists(),
    );
  }

  /** Runs `work` with no other writer, and resolves once all of it is on disk. */
  write<T>(work: (transaction: Transaction) => Promise<T>, mode?: 'maintain'): Promise<T> {
    return this.database.write((manager) => work(new Transaction(this.database, manager)), mode);
  }

  /** Runs one short transaction of a long job, and then pauses to let others take the lock. */
  async maintain<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const result = await this.write(work, 'maintain');
    await sleep(MAINTENANCE_PAUSE_MS);
    return result;
  }

  /** Throws a HistoryError if an index disagrees with its table, which could hide records. */
  checkIndexes(): Promise<void> {
    return this.query((manager) => this.database.dialect.checkStructure(manager, 'full'));
  }

  /** Removes the copies of deleted rows that are left in SQLite's write-ahead log. */
  wipeLog(): Promise<void> {
    return this.database.wipeLog();
  }

  sizeInBytes(): Promise<number> {
    return this.query((manager) => this.database.dialect.sizeInBytes(manager));
  }

  backUp(path: string, onProgress: OnProgress): Promise<void> {
    const { dialect } = this.database;
    return withNewFile(path, async (file) => {
      await this.query((manager) => dialect.backUp(manager, file.unfinished, onProgress)).catch(
        (error: unknown) => {
          if (!(error instanceof HistoryError)) throw error;
          throw new HistoryError(`Cannot write ${path}: ${error.message}.`);
        },
      );
      await file.publish();
    });
  }

  /** Closes every connection. A later call connects again. */
  close(): Promise<void> {
    return this.database.close();
  }
}
