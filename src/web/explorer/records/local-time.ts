// Time filters are typed in local time, and a link holds UTC so that it means the same everywhere.
// Their fields are plain text, since a datetime-local input does not report a date with no time.
import { parseTime } from '../../../notation/time.js';

const LOCAL_TIME_PATTERN = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d?:\d\d(?::\d\d)?))?$/i;

/** A date with no time means the start of that day, or for `until` its end. */
export function parseLocalTime(text: string, bound: 'since' | 'until'): string | undefined {
  const [, date, clock] = LOCAL_TIME_PATTERN.exec(text.trim()) ?? [];
  // Other text, such as a time with its own UTC offset, is read as the API reads it.
  if (date === undefined) return parseTime(text)?.toISOString();
  const local = `${date}T${clock?.replace(/^\d:/, '0$&') ?? '00:00'}`;
  // parseTime rejects a date such as 30 February, which `new Date` would move into March.
  if (parseTime(`${local}Z`) === undefined) return undefined;
  const time = new Date(local);
  if (clock === undefined && bound === 'until') time.setDate(time.getDate() + 1);
  return time.toISOString();
}

/** Returns text such as "2026-01-31 09:30". Seconds are shown unless they are zero. */
export function formatLocalTime(instant: string): string {
  const date = new Date(instant);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ').replace(/:00$/, '');
}
