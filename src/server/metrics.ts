import { Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';
import type { Status } from '../history/format/record.js';
import { KINDS } from '../service/definitions/index.js';

export class Metrics {
  readonly registry = new Registry();

  private readonly computations = new Counter({
    name: 'knightql_computations_total',
    help: 'Computations recorded by this server.',
    labelNames: ['kind', 'status'],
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

  constructor() {
    // A series that appears only with its first event hides that event from rate().
    for (const kind of KINDS)
      for (const status of ['SUCCEEDED', 'FAILED']) this.computations.inc({ kind, status }, 0);
    this.watch('process_resident_memory_bytes', 'Resident memory.', () =>
      process.memoryUsage.rss(),
    );
  }

  computed(kind: string, status: Status, durationMs: number): void {
    this.computations.inc({ kind, status });
    this.solveSeconds.observe({ kind }, durationMs / 1000);
  }

  committed(lockedMs: number): void {
    this.commitSeconds.observe(lockedMs / 1000);
  }

  /** A gauge that is read at each scrape. */
  watch(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }
}
