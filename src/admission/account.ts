import { setMaxListeners } from 'node:events';
import { ApiError, overLimit, overloaded } from '../errors.js';
import { grouped, mebibytes } from '../notation/text.js';
import type { Caller } from './caller.js';
import type { Capacity } from './capacity.js';
import { LIMITS } from './limits.js';

interface MeterRule {
  readonly limit: number;
  /** Whether the amounts are bytes that the request holds in memory. */
  readonly isMemory?: true;
  /** Whether passing the limit ends the request's remaining work, and not only what passed it. */
  readonly isFinal?: true;
  readonly message: (total: number) => string;
}

const { request, response, server } = LIMITS;

const RESPONSE_SIZE: MeterRule = {
  limit: response.bytes,
  isMemory: true,
  isFinal: true,
  message: () =>
    `A response may hold at most ${mebibytes(response.bytes)} of answers and stored text. ` +
    'Ask for a smaller page or fewer large fields.',
};

/** Everything that adds up in the course of a request. */
const METERS = {
  /** For the body, the operation and the questions, which have limits of their own. */
  memory: { limit: Infinity, isMemory: true, message: () => 'This meter has no limit.' },
  bodyObjects: {
    limit: request.bodyObjects,
    message: () =>
      `A request body may have at most ${grouped(request.bodyObjects)} objects and lists.`,
  },
  recordedRequest: {
    limit: request.recordedRequestBytes,
    message: (total) =>
      `This request would record ${grouped(total)} bytes: its document and variables once for ` +
      'each solver field, and the input of each replay. The limit is ' +
      `${mebibytes(request.recordedRequestBytes)}. Ask in several requests.`,
  },
  recordedOutcomes: {
    limit: request.recordedOutcomeBytes,
    isMemory: true,
    isFinal: true,
    message: () =>
      `A request may record at most ${mebibytes(request.recordedOutcomeBytes)} of answers, and ` +
      'its other fields have used that. Ask in several requests.',
  },
  /** From the history, whether or not it is sent. */
  read: RESPONSE_SIZE,
  sent: RESPONSE_SIZE,
  pathSquares: {
    limit: response.pathSquares,
    message: (total) =>
      `A response may hold at most ${grouped(response.pathSquares)} path squares, and this path ` +
      `would make it ${grouped(total)}. Ask in several requests.`,
  },
  errors: {
    limit: response.errors,
    message: () => `Over ${response.errors} fields failed. The errors of the others are left out.`,
  },
} satisfies Record<string, MeterRule>;

export type Meter = keyof typeof METERS;

/**
 * All that one request has used: of its own limits, and of the server's capacity. It is opened
 * before the body is read, and gives everything back once the work is over and the response has
 * left.
 */
export class Account {
  private readonly used: Partial<Record<Meter, number>> = {};
  private memoryBytes = 0;
  private isLongRead = false;
  /** The connection, and any work that outlasts it. */
  private users = 1;
  private stopReason: ApiError | undefined;
  private controller: AbortController | undefined;

  /** Throws OVERLOADED if there is no place for another request of this caller's. */
  constructor(
    private readonly capacity: Capacity,
    readonly caller: Caller,
  ) {
    if (!capacity.requests.hasRoom(caller.name, 1)) {
      throw overloaded(`${server.requests} requests are in flight`);
    }
    capacity.requests.add(caller.name, 1);
  }

  /** Throws LIMIT_EXCEEDED or OVERLOADED, and then charges nothing. */
  charge(meter: Meter, amount: number): void {
    const rule: MeterRule = METERS[meter];
    const total = (this.used[meter] ?? 0) + amount;
    if (total > rule.limit) {
      throw rule.isFinal
        ? this.stop(() => overLimit(rule.message(total)))
        : overLimit(rule.message(total));
    }
    if (rule.isMemory) this.hold(amount);
    this.used[meter] = total;
  }

  /** For a read of the whole history. Throws OVERLOADED if the caller has enough of those. */
  chargeLongRead(): void {
    if (this.isLongRead || this.users === 0) return;
    if (this.capacity.longReads.heldBy(this.caller.name) >= server.longReads) {
      throw overloaded(`${server.longReads} of your downloads or verifications are running`);
    }
    this.isLongRead = true;
    this.capacity.longReads.add(this.caller.name, 1);
  }

  /** Aborts when further work would be wasted: nobody waits for it, or it would find no room. */
  get signal(): AbortSignal {
    // Made on first use, since it would be a good part of a small request's cost.
    if (this.controller === undefined) {
      this.controller = new AbortController();
      setMaxListeners(0, this.controller.signal);
      if (this.stopReason !== undefined) this.controller.abort(this.stopReason);
    }
    return this.controller.signal;
  }

  /** As `signal.throwIfAborted()`. */
  throwIfStopped(): void {
    if (this.stopReason !== undefined) throw this.stopReason;
  }

  /** Keeps the account open until `work` ends, which may be after the connection has. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    if (this.users === 0) throw cancelled();
    this.users++;
    try {
      return await work();
    } finally {
      this.release();
    }
  }

  /** Call once, when the response has left or the connection has closed without it. */
  close(wasAnswered: boolean): void {
    if (!wasAnswered) this.stop(cancelled);
    this.release();
  }

  private hold(bytes: number): void {
    if (this.users === 0) return;
    const held = sharedPart(this.memoryBytes);
    const more = sharedPart(this.memoryBytes + bytes) - held;
    if (more > 0) {
      const shared = this.capacity.bytes;
      // A request within its own limits must succeed on a server that has nothing else large.
      if (shared.total > held && !shared.hasRoom(this.caller.name, more)) {
        throw this.stop(() => overloaded('other large requests are in flight'));
      }
      shared.add(this.caller.name, more);
    }
    this.memoryBytes += bytes;
  }

  /** The first reason stands, so that a thousand refused fields share one error. */
  private stop(reason: () => ApiError): ApiError {
    this.stopReason ??= reason();
    this.controller?.abort(this.stopReason);
    return this.stopReason;
  }

  private release(): void {
    if (--this.users > 0) return;
    const { capacity, caller } = this;
    capacity.bytes.add(caller.name, -sharedPart(this.memoryBytes));
    if (this.isLongRead) capacity.longReads.add(caller.name, -1);
    capacity.requests.add(caller.name, -1);
    if (capacity.requests.total === 0) capacity.emit('idle');
  }
}

function sharedPart(bytes: number): number {
  return Math.max(0, bytes - server.freeBytesEach);
}

function cancelled(): ApiError {
  return new ApiError('CANCELLED', 'The connection closed before the answer was ready.');
}
