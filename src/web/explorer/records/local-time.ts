// The time filters are typed in the zone that the list shows. A link holds UTC, so that it means the
// same everywhere. They are text, as a datetime-local input does not report a date that has no time.
import { parseTime } from '../../../notation/time.js';

const LOCAL = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d?:\d\d(?::\d\d)?))?$/i;

/** A date alone is its midnight. A time with an offset is taken as the API takes it. */
export function parseLocalTime(text: string): string | undefined {
  const [, date, clock = '00:00'] = LOCAL.exec(text.trim()) ?? [];
  if (date === undefined) return parseTime(text)?.toISOString();
  const local = `${date}T${clock.replace(/^\d:/, '0$&')}`;
  // Date alone would take 30 February for a day in March.
  return parseTime(`${local}Z`) && new Date(local).toISOString();
}

export function makeLocalTime(instant: string): string {
  const date = new Date(instant);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ').replace(/:00$/, '');
}
