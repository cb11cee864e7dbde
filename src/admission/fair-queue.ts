import { overloaded } from '../errors.js';

interface Job {
  start(): void;
  refuse(reason: Error): void;
}

interface Lane {
  readonly waiting: Job[];
  running: number;
  /** A newcomer stands just ahead of the lane that was served last, and behind all others. */
  lastTurn: number;
}

/**
 * Runs a few jobs at once, and lets their owners take turns. Each owner has a lane, and a free
 * place goes to the lane with the fewest jobs running, so nobody waits behind another's backlog.
 */
export class FairQueue {
  waiting = 0;
  private running = 0;
  private turns = 0;
  private readonly lanes = new Map<unknown, Lane>();

  constructor(
    private readonly concurrency: number,
    private readonly capacity: number,
  ) {}

  /** Rejects, without running `work`, with OVERLOADED or with the reason of `signal`. */
  async run<T>(
    owner: unknown,
    signal: AbortSignal | undefined,
    work: () => Promise<T>,
  ): Promise<T> {
    signal?.throwIfAborted();
    const lane = this.lanes.get(owner) ?? { waiting: [], running: 0, lastTurn: this.turns - 0.5 };
    this.lanes.set(owner, lane);
    try {
      await this.waitForTurn(lane, signal);
      return await work().finally(() => {
        lane.running--;
        this.running--;
        this.startNext();
      });
    } finally {
      const isEmpty = lane.running === 0 && lane.waiting.length === 0;
      if (isEmpty && this.lanes.get(owner) === lane) this.lanes.delete(owner);
    }
  }

  private waitForTurn(lane: Lane, signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const onAbort = (): void => job.refuse(signal?.reason as Error);
      const leave = (): void => {
        signal?.removeEventListener('abort', onAbort);
        lane.waiting.splice(lane.waiting.indexOf(job), 1);
        this.waiting--;
      };
      const job: Job = {
        start() {
          leave();
          resolve();
        },
        refuse(reason) {
          leave();
          reject(reason);
        },
      };
      signal?.addEventListener('abort', onAbort);
      lane.waiting.push(job);
      this.waiting++;
      this.startNext();
      if (this.waiting > this.capacity) this.refuseFromLongest(lane);
    });
  }

  private startNext(): void {
    if (this.running >= this.concurrency) return;
    const [lane] = [...this.lanes.values()]
      .filter(({ waiting }) => waiting.length > 0)
      .sort((a, b) => a.running - b.running || a.lastTurn - b.lastTurn);
    if (lane === undefined) return;
    lane.lastTurn = ++this.turns;
    lane.running++;
    this.running++;
    lane.waiting[0]?.start();
  }

  /** Whoever has filled the queue gives up its newest job. In a tie that is the newcomer. */
  private refuseFromLongest(newcomer: Lane): void {
    let longest = newcomer;
    for (const lane of this.lanes.values()) {
      if (lane.waiting.length > longest.waiting.length) longest = lane;
    }
    longest.waiting.at(-1)?.refuse(overloaded(`${this.capacity} computations are waiting already`));
  }
}
