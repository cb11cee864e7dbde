import { EventEmitter, once } from 'node:events';
import { LIMITS } from './limits.js';
import { overloaded } from './refusal.js';

const { requests, sharedBytes, freeBytesEach, longReads } = LIMITS.server;

/**
 * What all requests in flight hold together. The limits on one request do not bound that, so past
 * this the server refuses at once, where a queue would only grow.
 */
export class Capacity extends EventEmitter<{ idle: [] }> {
  requests = 0;
  bytes = 0;
  /** By caller. */
  readonly longReads = new Map<string | null, number>();

  admit(caller: string | null): Ticket {
    if (this.requests >= requests) throw overloaded(`${requests} requests are in flight`);
    this.requests++;
    return new Ticket(this, caller);
  }

  async idle(): Promise<void> {
    if (this.requests > 0) await once(this, 'idle');
  }
}

/** One request's share, held until its work is over and its response has left. */
export class Ticket {
  private holders = 1;
  private freeBytes: number = freeBytesEach;
  private sharedBytes = 0;
  private isLongRead = false;

  constructor(
    private readonly capacity: Capacity,
    private readonly caller: string | null,
  ) {}

  /** Throws OVERLOADED if others hold too much already. */
  hold(bytes: number): void {
    const shared = bytes - this.freeBytes;
    if (shared > 0 && this.holders > 0) {
      // A request within its own limits must succeed on a server that has nothing else large.
      const isAlone = this.capacity.bytes === this.sharedBytes;
      if (!isAlone && this.capacity.bytes + shared > sharedBytes) {
        throw overloaded('other large requests are in flight');
      }
      this.sharedBytes += shared;
      this.capacity.bytes += shared;
    }
    this.freeBytes = Math.max(0, -shared);
  }

  /** For a read of the whole history. Throws OVERLOADED if enough are running. */
  holdLongRead(): void {
    if (this.isLongRead || this.holders === 0) return;
    if (this.callersLongReads >= longReads) {
      throw overloaded(`${longReads} of your downloads or verifications are running`);
    }
    this.isLongRead = true;
    this.capacity.longReads.set(this.caller, this.callersLongReads + 1);
  }

  private get callersLongReads(): number {
    return this.capacity.longReads.get(this.caller) ?? 0;
  }

  /** Keeps the ticket until `work` ends, which may be long after the connection has. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    if (this.holders === 0) throw overloaded('the connection closed before the work began');
    this.holders++;
    try {
      return await work();
    } finally {
      this.release();
    }
  }

  release(): void {
    if (--this.holders > 0) return;
    this.capacity.bytes -= this.sharedBytes;
    if (this.isLongRead) this.capacity.longReads.set(this.caller, this.callersLongReads - 1);
    if (--this.capacity.requests === 0) this.capacity.emit('idle');
  }
}
