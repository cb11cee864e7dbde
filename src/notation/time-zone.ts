// Hours and days as the clocks of one place show them. Times are epoch milliseconds.

const PERIOD_MS = { HOUR: 3_600_000, DAY: 86_400_000 };

export type PeriodUnit = keyof typeof PERIOD_MS;

/** Periods of one length, in a time in which the clocks do not change. */
export interface FixedOffsetSpan {
  readonly periodMs: number;
  /** Each period but the first starts a multiple of `periodMs` after this. */
  readonly origin: number;
  /** Of the first period, which a change of the clocks may have made longer or shorter. */
  readonly start: number;
  /** Exclusive. It may cut the last period short, which then goes on in the next stretch. */
  readonly end: number;
}

/** Some zones never change, so the search for a change has to stop. */
const STRETCH_DAYS = 100;

/** Intl also takes abbreviations that are not IANA's, and reads BST as Bangladesh's time. */
const ABBREVIATION = /^(?!UTC|UCT|GMT|[CEMW]ET|[EHM]ST|PRC|RO[CK])[A-Z]{3}$/i;

export class TimeZone {
  private constructor(private readonly format: Intl.DateTimeFormat) {}

  /** Undefined unless it is an IANA name. */
  static named(timeZone: string): TimeZone | undefined {
    if (ABBREVIATION.test(timeZone)) return undefined;
    try {
      return new TimeZone(new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }));
    } catch {
      return undefined;
    }
  }

  /** The stretch whose first period holds `time`. */
  spanFrom(time: number, unit: PeriodUnit): FixedOffsetSpan {
    const [periodMs, offset] = [PERIOD_MS[unit], this.offsetAt(time)];
    const origin = Math.floor((time + offset) / periodMs) * periodMs - offset;
    const change = this.firstChange(origin - 1, time);
    // A change starts a new hour. A day goes on through it, from the old clocks' midnight if any.
    const midnight = unit === 'DAY' ? origin + offset - this.offsetAt(origin - 1) : Infinity;
    const start = change === undefined ? origin : Math.min(change, midnight);
    return { periodMs, origin, start, end: this.steadyUntil(time) };
  }

  private steadyUntil(time: number): number {
    const limit = time + STRETCH_DAYS * PERIOD_MS.DAY;
    for (let day = time; day < limit; day += PERIOD_MS.DAY) {
      const change = this.firstChange(day, day + PERIOD_MS.DAY);
      if (change !== undefined) return change;
    }
    return limit;
  }

  /** By bisection, between times a day apart at most: no zone changes twice in a day. */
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

  /** How far the clocks are ahead of UTC, from a text such as "1/31/2026, GMT+05:45". */
  private offsetAt(time: number): number {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(this.format.format(time)) ?? [];
    const ms = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
    return sign === '-' ? -ms : ms;
  }
}
