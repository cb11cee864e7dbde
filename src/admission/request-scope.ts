import { ApiError, overloaded } from '../errors.js';
import { RequestBudget } from './budget.js';
import type { Caller } from './caller.js';
import type { Capacity } from './capacity.js';
import { LIMITS } from './limits.js';

/**
 * One admitted request. It opens before the body is read, and gives back its place and its budget
 * once its work is over and its response has left.
 */
export class RequestScope {
  readonly budget: RequestBudget;
  private readonly controller = new AbortController();
  private isAborted = false;
  /** The connection keeps the scope open, and so does any work that outlasts the connection. */
  private holders = 1;

  /** Throws OVERLOADED if there is no place for another request of this caller's. */
  constructor(
    private readonly capacity: Capacity,
    readonly caller: Caller,
  ) {
    if (!capacity.requests.hasRoom(caller.name, 1)) {
      throw overloaded(`${LIMITS.server.requests} requests are in flight`);
    }
    capacity.requests.add(caller.name, 1);
    this.budget = new RequestBudget(capacity.memory, caller.name, (refusal) => this.abort(refusal));
  }

  /** The key by which this request takes turns: its caller's name, or itself on an open server. */
  get queueKey(): unknown {
    return this.caller.name ?? this;
  }

  /** Aborts when further work would be wasted: nobody waits for it, or it would find no room. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** As `signal.throwIfAborted()`. Node makes a signal on first use, which a small request is spared. */
  throwIfAborted(): void {
    if (this.isAborted) this.signal.throwIfAborted();
  }

  /** Runs one short step of slow work on this thread, when it is this caller's turn. */
  readonly inTurn = <T>(step: () => T | Promise<T>): Promise<T> =>
    this.capacity.runStep(this.queueKey, this.signal, step);

  /** Keeps the scope open until `work` ends. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    if (this.holders === 0) throw cancelled();
    this.holders++;
    try {
      return await work();
    } finally {
      this.release();
    }
  }

  /** Call once, when the response has left or the connection has closed without it. */
  close(wasAnswered: boolean): void {
    if (!wasAnswered) this.abort(cancelled());
    this.release();
  }

  private abort(reason: ApiError): void {
    this.isAborted = true;
    this.controller.abort(reason);
  }

  private release(): void {
    if (--this.holders > 0) return;
    this.budget.release();
    this.capacity.requests.add(this.caller.name, -1);
    if (this.capacity.requests.total === 0) this.capacity.emit('idle');
  }
}

function cancelled(): ApiError {
  return new ApiError('CANCELLED', 'The connection closed before the answer was ready.');
}
