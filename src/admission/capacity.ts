import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { FairQueue } from './fair-queue.js';
import { LIMITS } from './limits.js';
import { SharedResource } from './shared-resource.js';

/** This leaves some of PostgreSQL's connections free, and keeps a turn of the event loop short. */
const STEPS_AT_ONCE = 4;
/** A long step is followed by a pause, since a small request needs several event-loop turns. */
const [LONG_STEP_MS, PAUSE_MS] = [30, 15];

/** Capacity is what all requests share: request slots, memory, and the main thread's time. */
export class Capacity extends EventEmitter<{ idle: [] }> {
  readonly requests = new SharedResource(LIMITS.server.requests);
  readonly memory = new SharedResource(LIMITS.request.budgetBytes);
  private readonly steps = new FairQueue(STEPS_AT_ONCE);
  private pausedUntil = 0;

  /** If `isOutage` is true of a step's error, all waiting steps fail at once, not one by one. */
  constructor(private readonly isOutage: (error: unknown) => boolean) {
    super();
  }

  /** A step must not wait for another step, or four such steps would deadlock the queue. */
  runStep<T>(key: unknown, signal: AbortSignal, step: () => T | Promise<T>): Promise<T> {
    return this.steps.run(key, signal, async () => {
      // SQLite is synchronous, so a queue of reads would never yield to the event loop.
      await nextTurn();
      while (performance.now() < this.pausedUntil) await sleep(PAUSE_MS);
      try {
        const startedAt = performance.now();
        const result = step();
        const now = performance.now();
        if (now - startedAt > LONG_STEP_MS) this.pausedUntil = now + PAUSE_MS;
        return await result;
      } catch (error) {
        if (this.isOutage(error)) this.steps.rejectWaiting(error as Error);
        throw error;
      }
    });
  }

  async idle(): Promise<void> {
    if (this.requests.total > 0) await once(this, 'idle');
  }
}
