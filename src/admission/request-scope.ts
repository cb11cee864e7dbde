// The admission folder keeps any one request or caller from exhausting the server. It checks each
// body, document and operation against limits.ts, charges memory to the request's budget, limits
// the rate of records, and makes callers take turns at slow work.
import { ApiError, overloaded } from '../errors.js';
import { RequestBudget } from './budget.js';
import type { Caller } from './caller.js';
import type { Capacity } from './capacity.js';
import { LIMITS } from './limits.js';

/** A scope holds one request's slot and budget until its work is over and its response is sent. */
export class RequestScope {
  readonly budget: RequestBudget;
  private readonly controller = new AbortController();
  private isAborted = false;
  /** This counts what keeps the scope open: the connection, and each call of `keepOpenDuring`. */
  private holders = 1;

  /** Throws OVERLOADED if there is no slot for another request from this caller. */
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

  /** A named caller's requests share their turns in a FairQueue. Any other has its own turns. */
  get queueKey(): unknown {
    return this.caller.name ?? this;
  }

  /** This aborts when more work would be wasted: the client has left, or the budget has run out. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Acts as `signal.throwIfAborted()`, but avoids reading `signal`, which makes Node build it. */
  throwIfAborted(): void {
    if (this.isAborted) this.signal.throwIfAborted();
  }

  /** Runs a step of slow work on the main thread, when it is this caller's turn. */
  readonly inTurn = <T>(step: () => T | Promise<T>): Promise<T> =>
    this.capacity.runStep(this.queueKey, this.signal, step);

  /** Keeps the slot and the budget until `work` ends, even if the connection closes first. */
  async keepOpenDuring<T>(work: () => Promise<T>): Promise<T> {
    if (this.holders === 0) throw cancelled();
    this.holders++;
    try {
      return await work();
    } finally {
      this.release();
    }
  }

  /** Call this once, when the response has been sent or the connection has closed without it. */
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
