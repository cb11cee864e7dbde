// This file finds where the hours and days of a time zone begin, so that records can be totalled by
// local hour or day. A period is one such hour or day. Times are epoch milliseconds.

const PERIOD_MS = { HOUR: 3_600_000, DAY: 86_400_000 };

export type PeriodUnit = keyof typeof PERIOD_MS;

/** A span is a series of equal periods, during which the clocks do not change. */
export interface FixedOffsetSpan {
  readonly periodMs: number;
  /** Each period but the first starts a multiple of `periodMs` after this. */
  readonly origin: number;
  /** The first period starts here. A change of the clocks may have made it longer or shorter. */
  readonly start: number;
  /** The end is exclusive. It may cut the last period short, which goes on in the next span. */
  readonly end: number;
}

/** A span ends after this many days even if the clocks do not change, as in some zones. */
const MAX_SPAN_DAYS = 100;

/** Three-letter names that are not IANA's are refused: Intl reads BST as Bangladesh's time. */
const ABBREVIATION = /^(?!UTC|UCT|GMT|[CEMW]ET|[EHM]ST|PRC|RO[CK])[A-Z]{3}$/i;

export class TimeZone {
  private constructor(private readonly format: Intl.DateTimeFormat) {}

  /** Returns undefined unless the name is one of IANA's. */
  static named(timeZone: string): TimeZone | undefined {
    if (ABBREVIATION.test(timeZone)) return undefined;
    try {
      return new TimeZone(new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }));
    } catch {
      return undefined;
    }
  }

  /** Returns the span whose first period holds `time`. */
  spanFrom(time: number, unit: PeriodUnit): FixedOffsetSpan {
    const [periodMs, offset] = [PERIOD_MS[unit], this.offsetAt(time)];
    const origin = Math.floor((time + offset) / periodMs) * periodMs - offset;
    const change = this.firstChange(origin - 1, time);
    // A change of the clocks starts a new hour, but not a new day. That day began at midnight by
    // the old clocks, or at the change if it skipped midnight.
    const midnight = unit === 'DAY' ? origin + offset - this.offsetAt(origin - 1) : Infinity;
    const start = change === undefined ? origin : Math.min(change, midnight);
    return { periodMs, origin, start, end: this.endOfSpan(time) };
  }

  private endOfSpan(time: number): number {
    const limit = time + MAX_SPAN_DAYS * PERIOD_MS.DAY;
    for (let day = time; day < limit; day += PERIOD_MS.DAY) {
      const change = this.firstChange(day, day + PERIOD_MS.DAY);
      if (change !== undefined) return change;
    }
    return limit;
  }

  /** The times must be at most a day apart, so that the clocks change at most once between them. */
  private firstChange(after: number, upTo: number): number | undefined {
    const offset = this.offsetAt(after);
    if (this.offsetAt(upTo) === offset) return undefined;
    while (upTo - after > 1) {
      const middle = Math.floor((after + upTo) / 2);
      if (this.offsetAt(middle) === offset) after = middle;
      else upTo = middle;
    }
    return upTo;
  }

  /** Returns how far the clocks are ahead of UTC, read from a text such as "GMT+05:45". */
  private offsetAt(time: number): number {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(this.format.format(time)) ?? [];
    const ms = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
    return sign === '-' ? -ms : ms;
  }
}
