import { EventEmitter, once } from 'node:events';

/** Counts requests until their work ends, which may be long after their connection has. */
export class InFlight {
  private count = 0;
  private readonly events = new EventEmitter();

  async track<T>(work: () => Promise<T>): Promise<T> {
    this.count++;
    try {
      return await work();
    } finally {
      if (--this.count === 0) this.events.emit('idle');
    }
  }

  async idle(): Promise<void> {
    if (this.count > 0) await once(this.events, 'idle');
  }
}
