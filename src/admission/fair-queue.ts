import { setMaxListeners } from 'node:events';

interface WaitingJob {
  readonly start: () => void;
  readonly reject: (reason: Error) => void;
}

/** A Lane holds the jobs of one caller. */
interface Lane {
  readonly waiting: Set<WaitingJob>;
  running: number;
  lastTurn: number;
}

/**
 * FairQueue runs a few jobs at once, and lets their callers take turns, so nobody waits behind
 * another's backlog. A free slot goes to the lane with the fewest jobs running or, in a tie, to the
 * one whose last turn was longest ago.
 */
export class FairQueue {
  private running = 0;
  private turns = 0;
  private readonly lanes = new Map<unknown, Lane>();

  constructor(private readonly concurrency: number) {}

  get waiting(): number {
    return [...this.lanes.values()].reduce((sum, { waiting }) => sum + waiting.size, 0);
  }

  /** Runs `work` in the lane of the caller `key`, unless `signal` aborts while it waits. */
  async run<T>(key: unknown, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
    signal?.throwIfAborted();
    // A new lane goes before the lane that has just had a turn, but after all the others.
    const lane = this.lanes.get(key) ?? {
      waiting: new Set(),
      running: 0,
      lastTurn: this.turns - 0.5,
    };
    this.lanes.set(key, lane);
    try {
      await this.waitForTurn(lane, signal);
      return await work().finally(() => {
        lane.running--;
        this.running--;
        this.startNext();
      });
    } finally {
      const isEmpty = lane.running === 0 && lane.waiting.size === 0;
      if (isEmpty && this.lanes.get(key) === lane) this.lanes.delete(key);
    }
  }

  rejectWaiting(reason: Error): void {
    for (const { waiting } of this.lanes.values()) for (const job of waiting) job.reject(reason);
  }

  private waitForTurn(lane: Lane, signal: AbortSignal | undefined): Promise<void> {
    const onAbort = (): void => job.reject(signal?.reason as Error);
    let job: WaitingJob;
    // Many jobs may share one request's signal, which Node would otherwise warn of as a leak.
    if (signal !== undefined) setMaxListeners(0, signal);
    signal?.addEventListener('abort', onAbort);
    return new Promise<void>((start, fail) => {
      job = { start, reject: (reason) => lane.waiting.delete(job) && fail(reason) };
      lane.waiting.add(job);
      this.startNext();
    }).finally(() => signal?.removeEventListener('abort', onAbort));
  }

  private startNext(): void {
    if (this.running >= this.concurrency) return;
    const [lane] = [...this.lanes.values()]
      .filter(({ waiting }) => waiting.size > 0)
      .sort((a, b) => a.running - b.running || a.lastTurn - b.lastTurn);
    const [job] = lane?.waiting ?? [];
    if (lane === undefined || job === undefined) return;
    lane.waiting.delete(job);
    lane.lastTurn = ++this.turns;
    lane.running++;
    this.running++;
    job.start();
  }
}
