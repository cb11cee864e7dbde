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

/** Longer than a server waits between two tries for SQLite's lock. */
const YIELD_MS = 5;

export interface SelectOptions {
  /** Only this caller's records exist. */
  readonly owner?: string | undefined;
  /** When omitted, each statement runs at once. */
  readonly inTurn?: InTurn | undefined;
}

/** An open history. Reads see only what has been committed, and no record up to the base. */
export class HistoryStore extends Tables {
  /** Fit to print. */
  readonly location: string;
  /** The file that holds the history, if one does. */
  readonly file: string | undefined;

  /** `isNew` says that opening it made the database. */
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
    const plan = await inTurn(async () => planOf(this.database, await this.base(), filter, owner));
    return new Selection(this, this.database, plan, inTurn);
  }

  newest(): Promise<ComputationRow | null> {
    return this.computations((query) => query.orderBy('c.sequence', 'DESC').limit(1).getOne());
  }

  /** Whether any record was made with a key or a token. The index of callers answers this. */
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

  /** One query for all. Null stands for an id that is unknown, malformed, or not the owner's. */
  async byIds(ids: readonly string[], owner?: string): Promise<(ComputationRow | null)[]> {
    const wanted = ids.flatMap((id) => normalizeId(id) ?? []);
    const rows = await this.query((manager) => manager.findBy(Computation, { id: In(wanted) }));
    const base = await this.base();
    const visible = rows.filter(
      ({ sequence, caller }) => sequence > base.sequence && (owner ?? caller) === caller,
    );
    const found = new Map(visible.map((row) => [row.id, row]));
    return ids.map((id) => found.get(id.toLowerCase()) ?? null);
  }

  /** The hash and the compressed size of up to `limit` payloads after this hash. */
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

  /** The sequence of the oldest row, which may be one that a prune has yet to delete. */
  oldestRow(): Promise<number | null> {
    return this.query((manager) =>
      manager.minimum(Computation, 'sequence', { sequence: MoreThan(0) }),
    );
  }

  /** Whether a row has a sequence that no record can have, and so is in no selection. */
  hasStrayRow(): Promise<boolean> {
    return this.computations((query) =>
      query.where(`c.sequence < 1 OR c.sequence > ${MAX_SEQUENCE}`).getExists(),
    );
  }

  /** Whether a node is stored that no records make up. One statement, so that no append comes between. */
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

  /** One short transaction of a long job. It waits for the lock, and then lets others have it. */
  async maintain<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const result = await this.write(work, 'maintain');
    await sleep(YIELD_MS);
    return result;
  }

  /** Throws a HistoryError if an index disagrees with its table, and so hides records from filters. */
  checkIndexes(): Promise<void> {
    return this.query((manager) => this.database.dialect.checkStructure(manager, 'full'));
  }

  /** Overwrites the copies of deleted rows that are left in the database's log, where it can. */
  wipeLog(): Promise<void> {
    return this.database.wipeLog();
  }

  sizeInBytes(): Promise<number> {
    return this.query((manager) => this.database.dialect.sizeInBytes(manager));
  }

  /** Copies the history to a new file. */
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

  /** Lets go of every connection. A later call connects again. */
  close(): Promise<void> {
    return this.database.close();
  }
}
