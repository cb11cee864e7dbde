// SQLite runs on the event loop, so no statement here examines more than one window of rows.
// A longer scan is a series of windows, and other requests run between them.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { OvertakenError } from '../errors.js';
import { type Base, NO_BASE } from '../format/base.js';
import { MAX_SEQUENCE } from '../format/record.js';
import type { Database } from '../storage/database.js';
import type { Dialect } from '../storage/dialect.js';
import type { ComputationRow } from '../storage/row.js';
import { computations, type Query, readHead, readRows } from '../storage/tables.js';
import { readBase } from '../storage/tree-tables.js';
import { errorCodeCondition, longFailures } from './error-code.js';
import { bound, type Conditions, conditionsOf, type Filter } from './filter.js';

export const WINDOW_ROWS = 2000;

/** Few, because each row of a batch may be parsed and hashed before the event loop turns. */
const BATCH_ROWS = 125;

export type Order = 'ASC' | 'DESC';

/** Sequence numbers, both inclusive. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

export interface KindTotals {
  readonly kind: string;
  count: number;
  failed: number;
  totalDurationMs: number;
  maxDurationMs: number;
}

interface Plan extends Conditions {
  readonly base: Base;
  readonly range: Range;
  /** Whether there is no filter at all. */
  readonly isWhole: boolean;
}

const NOTHING: Plan = {
  base: NO_BASE,
  range: { low: 1, high: 0 },
  isWhole: false,
  indexed: undefined,
  scanned: [],
  errorCode: undefined,
};

/** The records that matched a filter when the selection was made. Later ones are not part of it. */
export class Selection {
  private constructor(
    private readonly database: Database,
    private readonly plan: Plan,
    private readonly signal: AbortSignal | undefined,
  ) {}

  /** `filter` is undefined for one that is known to match nothing. */
  static async of(
    database: Database,
    filter: Filter | undefined,
    signal?: AbortSignal,
  ): Promise<Selection> {
    const conditions = filter && conditionsOf(filter);
    if (conditions === undefined || filter === undefined) {
      return new Selection(database, NOTHING, signal);
    }
    const plan = await database.read(async (manager) => {
      const base = await readBase(manager, database);
      const range = await rangeOf(manager, database.dialect, base, filter);
      const isWhole = Object.values(filter).every((value) => value == null);
      return { ...conditions, base, range, isWhole };
    });
    return new Selection(database, plan, signal);
  }

  /** The history's, when the selection was made. */
  get base(): Base {
    return this.plan.base;
  }

  get isWhole(): boolean {
    return this.plan.isWhole;
  }

  get range(): Range {
    return this.plan.range;
  }

  within({ low = -Infinity, high = Infinity }: Partial<Range>): Selection {
    const range = { low: Math.max(low, this.range.low), high: Math.min(high, this.range.high) };
    return new Selection(this.database, { ...this.plan, range, isWhole: false }, this.signal);
  }

  async take(limit: number, order: Order): Promise<ComputationRow[]> {
    const rows: ComputationRow[] = [];
    // When every candidate matches, the limit itself bounds the work.
    const windows = this.plan.scanned.length === 0 ? [this.range] : this.windows(order);
    for await (const window of windows) {
      if (window.low > window.high) break;
      const found = await this.matches(window, (query, manager) =>
        readRows(
          manager,
          this.database.dialect,
          query.orderBy('c.sequence', order).limit(limit - rows.length),
        ),
      );
      rows.push(...found);
      if (rows.length >= limit) break;
    }
    return rows;
  }

  /**
   * Every row, oldest first, or an OvertakenError if a prune gets to one sooner. Other requests run
   * between the batches.
   */
  async *batches(): AsyncGenerator<ComputationRow[]> {
    for (let low = this.range.low; low <= this.range.high;) {
      this.signal?.throwIfAborted();
      const rows = await this.within({ low }).take(BATCH_ROWS, 'ASC');
      const last = rows.at(-1);
      if (last?.sequence !== low + rows.length - 1) await this.checkNotPruned(low);
      if (last === undefined) return;
      yield rows;
      low = last.sequence + 1;
      await nextTurn();
    }
  }

  /** How far through the selection a sequence number lies, from 0 to 1. */
  shareAt(sequence: number): number {
    const { low, high } = this.range;
    return (sequence - low + 1) / (high - low + 1);
  }

  async count(): Promise<number> {
    let total = 0;
    for await (const window of this.windows('ASC')) {
      const row = await this.matches(window, (query) =>
        query.select('COUNT(*)', 'count').getRawOne<{ count: number | string }>(),
      );
      total += Number(row?.count);
    }
    return total;
  }

  async totalsByKind(): Promise<Map<string, KindTotals>> {
    const totals = new Map<string, KindTotals>();
    for await (const window of this.windows('ASC')) {
      for (const part of await this.matches(window, sumByKind)) {
        const kind = String(part.kind);
        const sum = totals.get(kind) ?? {
          kind,
          count: 0,
          failed: 0,
          totalDurationMs: 0,
          maxDurationMs: 0,
        };
        sum.count += Number(part.count);
        sum.failed += Number(part.failed);
        sum.totalDurationMs += Number(part.totalDurationMs);
        sum.maxDurationMs = Math.max(sum.maxDurationMs, Number(part.maxDurationMs));
        totals.set(kind, sum);
      }
    }
    return totals;
  }

  /** Ask before taking it for damage that something of this record is missing. */
  async checkNotPruned(sequence: number): Promise<void> {
    const base = await this.database.read((manager) => readBase(manager, this.database));
    if (base.sequence >= sequence) throw new OvertakenError(base.sequence);
  }

  /** Cuts the range into consecutive parts of at most WINDOW_ROWS candidates each. */
  private async *windows(order: Order): AsyncGenerator<Range> {
    let rest = this.range;
    while (rest.low <= rest.high) {
      this.signal?.throwIfAborted();
      const last = await this.candidates(rest, (query) =>
        query
          .select('c.sequence', 'sequence')
          .orderBy('c.sequence', order)
          .offset(WINDOW_ROWS - 1)
          .limit(1)
          .getRawOne<{ sequence: number }>(),
      );
      const sequence = last?.sequence ?? (order === 'ASC' ? rest.high : rest.low);
      yield order === 'ASC' ? { ...rest, high: sequence } : { ...rest, low: sequence };
      rest = order === 'ASC' ? { ...rest, low: sequence + 1 } : { ...rest, high: sequence - 1 };
      if (last !== undefined) await nextTurn();
    }
  }

  private candidates<T>(
    range: Range,
    run: (query: Query, manager: EntityManager) => Promise<T>,
  ): Promise<T> {
    return this.database.read((manager) => {
      const query = computations(manager).where('c.sequence BETWEEN :low AND :high', {
        low: bound(range.low),
        high: bound(range.high),
      });
      const { indexed } = this.plan;
      return run(indexed ? query.andWhere(indexed.sql, indexed.parameters) : query, manager);
    });
  }

  private async matches<T>(
    range: Range,
    run: (query: Query, manager: EntityManager) => Promise<T>,
  ): Promise<T> {
    const { scanned, errorCode } = this.plan;
    const conditions = [...scanned];
    if (errorCode !== undefined) {
      const references = await this.candidates(range, longFailures);
      conditions.push(await errorCodeCondition(this.database, errorCode, references));
    }
    return this.candidates(range, (query, manager) => {
      // COALESCE hides a condition from the planner, which could pick a worse index for it.
      for (const { sql, parameters } of conditions) {
        query.andWhere(`COALESCE(${sql}, FALSE)`, parameters);
      }
      return run(query, manager);
    });
  }
}

/** Time never runs backwards along the chain, so a span of time is a range of sequence numbers. */
async function rangeOf(
  manager: EntityManager,
  dialect: Dialect,
  base: Base,
  { since, until, minSequence, maxSequence }: Filter,
): Promise<Range> {
  const end = Math.min((await readHead(manager, dialect)).sequence, MAX_SEQUENCE) + 1;
  const firstFrom = async (time: Date): Promise<number> => {
    const first = await computations(manager)
      .select('c.sequence', 'sequence')
      .where('c.createdAt >= :time', { time: bound(time.getTime()) })
      .orderBy('c.createdAt')
      .addOrderBy('c.sequence')
      .limit(1)
      .getRawOne<{ sequence: number }>();
    return Math.min(first?.sequence ?? end, end);
  };
  return {
    low: Math.max(since ? await firstFrom(since) : 1, minSequence ?? 1, base.sequence + 1),
    high: Math.min((until ? await firstFrom(until) : end) - 1, maxSequence ?? Infinity),
  };
}

function sumByKind(query: Query): Promise<Record<keyof KindTotals, number | string>[]> {
  return query
    .select('c.kind', 'kind')
    .addSelect('COUNT(*)', 'count')
    .addSelect(`COUNT(CASE WHEN c.status = 'FAILED' THEN 1 END)`, 'failed')
    .addSelect('SUM(c.durationMs)', 'totalDurationMs')
    .addSelect('MAX(c.durationMs)', 'maxDurationMs')
    .groupBy('c.kind')
    .getRawMany();
}
