import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { FairQueue } from './fair-queue.js';
import { LIMITS } from './limits.js';
import { SharedResource } from './shared-resource.js';

/** Running few steps at once leaves PostgreSQL connections free, and the event loop responsive. */
const MAX_CONCURRENT_STEPS = 4;
/** A pause after a long step gives small requests the several event-loop turns that they need. */
const [LONG_STEP_MS, PAUSE_MS] = [30, 15];

/** Capacity is what all requests share: request slots, memory, and the main thread's time. */
export class Capacity extends EventEmitter<{ idle: [] }> {
  readonly requests = new SharedResource(LIMITS.server.requests);
  readonly memory = new SharedResource(LIMITS.request.budgetBytes);
  private readonly steps = new FairQueue(MAX_CONCURRENT_STEPS);
  private pausedUntil = 0;

  /** If `isOutage` is true of a step's error, all waiting steps fail at once, not one by one. */
  constructor(private readonly isOutage: (error: unknown) => boolean) {
    super();
  }

  /**
   * Runs a step, which is one short piece of slow work such as a database read, when it is the turn
   * of the caller `key`. A step must not wait for another step, or the queue could deadlock.
   */
  runStep<T>(key: unknown, signal: AbortSignal, step: () => T | Promise<T>): Promise<T> {
    return this.steps.run(key, signal, async () => {
      // SQLite is synchronous, so without this wait a queue of reads would block the event loop.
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
