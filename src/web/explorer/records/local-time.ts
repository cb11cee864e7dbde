// Time filters are typed in local time, and a link holds UTC so that it means the same everywhere.
// They are text fields, since a datetime-local input does not report a date that has no time.
import { parseTime } from '../../../notation/time.js';

const LOCAL = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d?:\d\d(?::\d\d)?))?$/i;

/** A bare date means the day's start, or for `until` its end. An offset is read as in the API. */
export function parseLocalTime(text: string, bound: 'since' | 'until'): string | undefined {
  const [, date, clock] = LOCAL.exec(text.trim()) ?? [];
  if (date === undefined) return parseTime(text)?.toISOString();
  const local = `${date}T${clock?.replace(/^\d:/, '0$&') ?? '00:00'}`;
  // Date alone would take 30 February for a day in March.
  if (parseTime(`${local}Z`) === undefined) return undefined;
  const time = new Date(local);
  if (clock === undefined && bound === 'until') time.setDate(time.getDate() + 1);
  return time.toISOString();
}

export function makeLocalTime(instant: string): string {
  const date = new Date(instant);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ').replace(/:00$/, '');
}
