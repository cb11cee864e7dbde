import { Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';
import { USER_PREFIX } from '../admission/caller.js';
import type { RecordFields } from '../history/write/pending-record.js';
import { KINDS } from '../service/kinds/index.js';

/** All users share one `caller` label, or each would add series that are never freed. */
const ALL_USERS = `${USER_PREFIX}*`;

/** As in nginx, a request has this status if its connection closed before the response was sent. */
export const ABANDONED_STATUS = 499;

const USUAL_STATUSES = [200, 400, 401, 403, 404, 429, ABANDONED_STATUS, 500, 503];

export class Metrics {
  readonly registry = new Registry();

  private readonly computations = new Counter({
    name: 'knightql_computations_total',
    help: 'Computations recorded by this server.',
    labelNames: ['kind', 'status', 'caller'],
    registers: [this.registry],
  });

  private readonly solveSeconds = new Histogram({
    name: 'knightql_solve_seconds',
    help: 'Time spent solving, without queueing or storage.',
    labelNames: ['kind'],
    buckets: [1e-5, 1e-4, 1e-3, 0.01, 0.1, 1, 10],
    registers: [this.registry],
  });

  private readonly commitSeconds = new Histogram({
    name: 'knightql_commit_seconds',
    help: 'Time that a batch of records held the write lock, its sync included.',
    buckets: exponentialBuckets(0.0005, 2, 13),
    registers: [this.registry],
  });

  private readonly requestSeconds = new Histogram({
    name: 'knightql_http_request_seconds',
    help: 'HTTP requests, and the time until the last byte was sent. Status 499 is for abandoned ones.',
    labelNames: ['status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 60],
    registers: [this.registry],
  });

  constructor(
    keyNames: readonly string[],
    private readonly hasUsers: boolean,
  ) {
    const callers = hasUsers ? [...keyNames, ALL_USERS] : keyNames;
    // Each series starts at zero, since Prometheus's rate() would otherwise miss its first event.
    for (const caller of callers.length === 0 ? [null] : callers) {
      for (const kind of KINDS) {
        this.count({ kind, status: 'SUCCEEDED' }, caller, 0);
        this.count({ kind, status: 'FAILED' }, caller, 0);
      }
    }
    for (const status of USUAL_STATUSES) this.requestSeconds.zero({ status });
    this.addGauge('process_resident_memory_bytes', 'Resident memory.', () =>
      process.memoryUsage.rss(),
    );
  }

  recorded(fields: RecordFields, caller: string | null): void {
    this.count(fields, this.hasUsers && caller?.startsWith(USER_PREFIX) ? ALL_USERS : caller, 1);
    this.solveSeconds.observe({ kind: fields.kind }, fields.durationMs / 1000);
  }

  requestEnded(status: number, elapsedMs: number): void {
    this.requestSeconds.observe({ status }, elapsedMs / 1000);
  }

  committed(lockedMs: number): void {
    this.commitSeconds.observe(lockedMs / 1000);
  }

  /** Adds a gauge that is read at each scrape. It keeps its last value if `read` gives none. */
  addGauge(name: string, help: string, read: () => number | Promise<number | undefined>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      async collect() {
        const value = await read();
        if (value !== undefined) gauge.set(value);
      },
    });
  }

  private count(
    { kind, status }: Pick<RecordFields, 'kind' | 'status'>,
    caller: string | null,
    by: number,
  ): void {
    this.computations.inc(caller === null ? { kind, status } : { kind, status, caller }, by);
  }
}
