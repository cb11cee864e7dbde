import { ApiError } from '../errors.js';
import { plural } from '../notation/text.js';
import type { Caller } from './caller.js';

const WINDOW_MS = 60_000;

interface Window {
  /** This is a time from performance.now(), which is never set back. */
  readonly endsAt: number;
  used: number;
}

/** RateLimit caps each caller's records a minute. Without keys or tokens, all are one caller. */
export class RateLimit {
  private readonly windows = new Map<Caller['name'], Window>();
  private lastCleanupAt = 0;

  constructor(private readonly perMinute: number) {}

  /**
   * Reserves `records` of the caller's allowance, or throws RATE_LIMITED and reserves none. Call
   * the returned function with the number of records really made, to correct the count.
   */
  reserve({ name }: Caller, records: number): (made: number) => void {
    const now = Math.floor(performance.now());
    if (now - this.lastCleanupAt > WINDOW_MS) this.dropEndedWindows(now);
    const last = this.windows.get(name);
    const window = last && last.endsAt > now ? last : { endsAt: now + WINDOW_MS, used: 0 };
    const isRefused = records > 0 && window.used + records > this.perMinute;
    if (isRefused) throw this.createRefusal(records, window.endsAt - now);
    window.used += records;
    this.windows.set(name, window);
    return (made) => void (window.used += made - records);
  }

  private dropEndedWindows(now: number): void {
    this.lastCleanupAt = now;
    for (const [name, { endsAt }] of this.windows) if (endsAt <= now) this.windows.delete(name);
  }

  private createRefusal(records: number, waitMs: number): ApiError {
    const retryAfterSeconds = Math.ceil(waitMs / 1000);
    const advice =
      records > this.perMinute
        ? `This request alone would make ${records}. Ask in several requests.`
        : `Try again in ${plural(retryAfterSeconds, 'second')}.`;
    return new ApiError(
      'RATE_LIMITED',
      `You may make ${plural(this.perMinute, 'record')} a minute. ${advice}`,
      { retryAfterSeconds },
    );
  }
}
