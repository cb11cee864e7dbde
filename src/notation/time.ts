const DATE = /(?<date>\d{4}-\d\d-\d\d)/;
const CLOCK =
  /(?<clock>(?:[01]\d|2[0-3]):[0-5]\d)(?::(?<seconds>[0-5]\d)(?:[.,](?<fraction>\d+))?)?/;
/** In a URL, a + that was not escaped arrives as a space. */
const OFFSET = /Z|UTC|(?<sign>[-+ ])(?<hours>[01]\d|2[0-3])(?::?(?<minutes>[0-5]\d))?/;
const TIME = new RegExp(`^${DATE.source}(?:[T ]${CLOCK.source} ?(?:${OFFSET.source}))?$`, 'i');

export const TIME_HINT =
  'Give a date such as 2026-01-31, or a time with an offset such as 2026-01-31T09:30:00Z.';

/**
 * Reads RFC 3339 and the similar formats that `date`, git and SQL print. A bare date is its
 * midnight in UTC. A time with no offset gives undefined, since its zone would be a guess.
 */
export function parseTime(text: string): Date | undefined {
  const parts: Partial<Record<string, string>> | undefined = TIME.exec(text.trim())?.groups;
  if (parts?.date === undefined) return undefined;
  const { date, clock = '00:00', seconds, fraction = '', sign, hours = 0, minutes = 0 } = parts;
  // In "09:30 15", the 15 is as likely seconds as an offset.
  if (sign === ' ' && seconds === undefined && parts.minutes === undefined) return undefined;

  const local = new Date(`${date}T${clock}:${seconds ?? '00'}Z`);
  // This refuses a day such as 30 February, which Date would move into March.
  if (local.getUTCDate() !== Number(date.slice(-2))) return undefined;
  const offsetMs = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  return new Date(local.getTime() + millisecondsOf(fraction) - offsetMs);
}

/** Records are timed in whole milliseconds, so rounding up keeps the time filters exact. */
function millisecondsOf(fraction: string): number {
  return Number(fraction.slice(0, 3).padEnd(3, '0')) + Number(/[1-9]/.test(fraction.slice(3)));
}

const HOUR_MS = 3_600_000;
/** There is no unit "m": reading 6m as minutes, and not months, would prune nearly everything. */
const UNIT_MS = { h: HOUR_MS, d: 24 * HOUR_MS, w: 7 * 24 * HOUR_MS };

/** Returns the time that long before `now`, for an age such as 90d. */
export function parseAge(text: string, now: Date): Date | undefined {
  const [, count, unit] = /^(\d{1,6}) ?([hdw])$/.exec(text.trim().toLowerCase()) ?? [];
  if (unit === undefined) return undefined;
  return new Date(now.getTime() - Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS]);
}
