import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { FairQueue } from './fair-queue.js';
import { LIMITS } from './limits.js';
import { SharedResource } from './shared-resource.js';

/** This leaves some of PostgreSQL's connections free, and keeps a turn of the event loop short. */
const STEPS_AT_ONCE = 4;
/** A small request needs several turns of the event loop, so a long step is followed by a rest. */
const [LONG_STEP_MS, REST_MS] = [30, 15];

/** What all requests in flight share: their places, the memory, and the main thread's time. */
export class Capacity extends EventEmitter<{ idle: [] }> {
  readonly requests = new SharedResource(LIMITS.server.requests);
  readonly memory = new SharedResource(LIMITS.request.budgetBytes);
  private readonly steps = new FairQueue(STEPS_AT_ONCE);
  private restUntil = 0;

  /** `isOutage` tells an error that the waiting steps would each wait for in turn, and then meet too. */
  constructor(private readonly isOutage: (error: unknown) => boolean) {
    super();
  }

  /** A step must not wait for another step, or four of those would stop the queue. */
  runStep<T>(key: unknown, signal: AbortSignal, step: () => T | Promise<T>): Promise<T> {
    return this.steps.run(key, signal, async () => {
      // SQLite answers without a turn of the event loop, so a queue of reads would never let go.
      await nextTurn();
      while (performance.now() < this.restUntil) await sleep(REST_MS);
      try {
        const startedAt = performance.now();
        const result = step();
        const now = performance.now();
        if (now - startedAt > LONG_STEP_MS) this.restUntil = now + REST_MS;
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
