// SQLite blocks the event loop, so a long read is split into windows: ranges of sequences with at
// most WINDOW_ROWS candidate rows. Other requests get a turn between windows.
import { Computation } from '../entities/computation.js';
import { PrunedDuringReadError } from '../errors.js';
import type { PrunedPrefix } from '../format/pruned-prefix.js';
import { groupsOf } from '../groups.js';
import type { Database, Work } from './database.js';
import { type Clause, firstSequenceSince, type Plan } from './plan.js';
import { type ComputationRow, lineBytes, textColumnsOf } from './row.js';
import { type Query, type Range, scanRows, whereSequenceIn } from './sql.js';
import type { HistoryStore } from './store.js';
import { type Payloads, storedErrorCode, type StoredText } from './stored-text.js';

export const WINDOW_ROWS = 1000;

/** A scan yields small batches, since each may be parsed and hashed in one event loop turn. */
const SCAN_BATCH_ROWS = 125;
/** A scan loads about this much text at a time, to bound its memory. */
const GROUP_BYTES = 2 ** 20;

export type Order = 'ASC' | 'DESC';

/** Runs `step` when it is this request's turn, and rejects if the request was abandoned. */
export type InTurn = <T>(step: () => Promise<T>) => Promise<T>;

export interface RowGroup {
  readonly rows: readonly ComputationRow[];
  readonly texts: Payloads;
}

/** A selection holds the records that matched a filter when it was made, and no later ones. */
export class Selection {
  readonly prefix: PrunedPrefix;
  readonly range: Range;
  readonly isFromStart: boolean;

  constructor(
    private readonly store: HistoryStore,
    private readonly database: Database,
    private readonly plan: Plan,
    private readonly inTurn: InTurn,
  ) {
    ({ prefix: this.prefix, range: this.range, isFromStart: this.isFromStart } = plan);
  }

  within({ low = -Infinity, high = Infinity }: Partial<Range>): Selection {
    const range = { low: Math.max(low, this.range.low), high: Math.min(high, this.range.high) };
    const plan = { ...this.plan, range, isFromStart: false };
    return new Selection(this.store, this.database, plan, this.inTurn);
  }

  take(limit: number, order: Order): Promise<ComputationRow[]> {
    return this.collect(limit, order, (query) => query.getMany());
  }

  /** Yields every row, oldest first. Throws if a prune removes rows before they are read. */
  async *scan(): AsyncGenerator<ComputationRow[]> {
    const readBatch = (range: Partial<Range>): Promise<ComputationRow[]> =>
      this.within(range).collect(SCAN_BATCH_ROWS, 'ASC', (query) =>
        scanRows(query, this.database.dialect),
      );
    const isUnfiltered = this.plan.indexed === undefined && this.plan.scanned.length === 0;
    for (let low = this.range.low; low <= this.range.high;) {
      // The next few sequences are tried first. Given the whole range, a PostgreSQL that has no
      // statistics would sort all of it for the sake of one batch.
      const nearby = isUnfiltered ? await readBatch({ low, high: low + SCAN_BATCH_ROWS - 1 }) : [];
      const rows = nearby.length > 0 ? nearby : await readBatch({ low });
      const last = rows.at(-1);
      // A gap in the sequences may mean that a prune has deleted rows during the scan.
      if (last?.sequence !== low + rows.length - 1) await this.checkNotPruned(low);
      if (last === undefined) return;
      yield rows;
      low = last.sequence + 1;
    }
  }

  async *scanWithTexts(): AsyncGenerator<RowGroup> {
    for await (const batch of this.scan()) {
      for (const rows of groupsOf(batch, lineBytes, GROUP_BYTES)) {
        const texts = await this.inTurn(() => this.store.texts(textColumnsOf(rows)));
        if ([...texts.values()].some((text) => text instanceof Error)) {
          await this.checkNotPruned((rows[0] as ComputationRow).sequence);
        }
        yield { rows, texts };
      }
    }
  }

  /** Returns how far through the selection a sequence lies, from 0 to 1. */
  progressAt(sequence: number): number {
    const { low, high } = this.range;
    return (sequence - low + 1) / (high - low + 1);
  }

  async count(): Promise<number> {
    const count = (query: Query): Promise<{ count: number | string } | undefined> =>
      query.select('COUNT(*)', 'count').getRawOne();
    let total = 0;
    for await (const [, row] of this.byWindow(count)) total += Number(row?.count);
    return total;
  }

  /** Yields the result of `run` on the matching rows of each window, oldest first. */
  async *byWindow<T>(run: (query: Query) => Promise<T>): AsyncGenerator<[Range, T]> {
    for await (const window of this.windows('ASC'))
      yield [window, await this.queryMatches(window, run)];
  }

  /** Searches the whole history, not only the selection. Returns Infinity if nothing is found. */
  firstSequenceSince(time: number): Promise<number> {
    return this.database.read((manager) => firstSequenceSince(manager, time));
  }

  /** Throws if the record has been pruned. Call it before reporting missing data as damage. */
  async checkNotPruned(sequence: number): Promise<void> {
    const prefix = await this.store.prunedPrefix();
    if (prefix.sequence >= sequence) throw new PrunedDuringReadError(prefix.sequence);
  }

  private async collect(
    limit: number,
    order: Order,
    read: (query: Query) => Promise<ComputationRow[]>,
  ): Promise<ComputationRow[]> {
    const rows: ComputationRow[] = [];
    // When every candidate matches, LIMIT already bounds the work, so one window is enough.
    const windows = this.plan.scanned.length === 0 ? [this.range] : this.windows(order);
    for await (const window of windows) {
      if (window.low > window.high) break;
      const found = await this.queryMatches(window, (query) =>
        read(query.orderBy('c.sequence', order).limit(limit - rows.length)),
      );
      rows.push(...found);
      if (rows.length >= limit) break;
    }
    return rows;
  }

  private async *windows(order: Order): AsyncGenerator<Range> {
    let rest = this.range;
    while (rest.low <= rest.high) {
      // The query finds the window's last row. With an index it counts candidates by OFFSET.
      // Without one, every row is a candidate, so it jumps ahead by sequence.
      const skip = this.plan.indexed ? 0 : Math.min(WINDOW_ROWS - 1, rest.high - rest.low);
      const ahead =
        order === 'ASC' ? { ...rest, low: rest.low + skip } : { ...rest, high: rest.high - skip };
      const last = await this.queryCandidates(ahead, (query) =>
        query
          .select('c.sequence')
          .orderBy('c.sequence', order)
          .offset(this.plan.indexed ? WINDOW_ROWS - 1 : 0)
          .limit(1)
          .getOne(),
      );
      const sequence = last?.sequence ?? (order === 'ASC' ? rest.high : rest.low);
      yield order === 'ASC' ? { ...rest, high: sequence } : { ...rest, low: sequence };
      rest = order === 'ASC' ? { ...rest, low: sequence + 1 } : { ...rest, high: sequence - 1 };
    }
  }

  /** Gives `run` a query of the candidates: the rows in the range that pass the indexed clause. */
  private queryCandidates<T>(range: Range, run: (query: Query) => Promise<T>): Promise<T> {
    const { indexed } = this.plan;
    const read: Work<T> = (manager) => {
      const query = manager.createQueryBuilder(Computation, 'c').where(whereSequenceIn(range));
      return run(indexed ? query.andWhere(...indexed) : query);
    };
    return this.inTurn(() => this.database.read(read));
  }

  /** Gives `run` a query of the candidates that also pass the plan's other checks. */
  private async queryMatches<T>(range: Range, run: (query: Query) => Promise<T>): Promise<T> {
    const { scanned } = this.plan;
    const failures = scanned.some(({ orCode }) => orCode) ? await this.failuresIn(range) : [];
    const clauses = scanned.map(({ clause: [sql, values], orCode }, index): Clause => {
      const outcomes = failures.filter(({ code }) => orCode?.(code)).map(({ outcome }) => outcome);
      if (outcomes.length === 0) return [sql, values];
      const name = `outcomes${index}`;
      return [`${sql} OR c.outcome IN (:...${name})`, { ...values, [name]: outcomes }];
    });
    return this.queryCandidates(range, (query) => {
      // COALESCE hides the clause from the database's planner, which could pick a worse index.
      for (const [sql, values] of clauses) query.andWhere(`COALESCE(${sql}, FALSE)`, values);
      return run(query);
    });
  }

  /** Reads the failed records' error codes, which SQL cannot see in a compressed outcome. */
  private async failuresIn(range: Range): Promise<{ outcome: StoredText; code: string }[]> {
    const failures = await this.queryCandidates(range, (query) =>
      query
        .select('DISTINCT c.outcome', 'outcome')
        .andWhere(`c.status = 'FAILED'`)
        .getRawMany<{ outcome: StoredText }>(),
    );
    const texts = await this.store.texts(failures.map(({ outcome }) => outcome));
    return failures.flatMap(({ outcome }) => {
      const code = storedErrorCode(outcome, texts);
      return code === undefined ? [] : [{ outcome, code }];
    });
  }
}
