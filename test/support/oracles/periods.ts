// This oracle finds when an hour or a day began, by reading the local time while stepping back.

/** In this century's zones, periods begin and clocks change only at a quarter of an hour. */
const STEP_MS = 900_000;

const clocks = new Map<string, Intl.DateTimeFormat>();
const readings = new Map<string, string>();

/** Returns the local time in a zone, such as "2026-01-31 09:30:00". */
function wallClock(time: number, timeZone: string) {
  const key = `${time} ${timeZone}`;
  if (!clocks.has(timeZone)) {
    const style = { dateStyle: 'short', timeStyle: 'medium' } as const;
    clocks.set(timeZone, new Intl.DateTimeFormat('sv-SE', { timeZone, ...style }));
  }
  if (!readings.has(key)) readings.set(key, clocks.get(timeZone)!.format(time));
  return readings.get(key)!;
}

const starts = new Map<string, string>();

export function periodOf(time: number, unit: 'HOUR' | 'DAY', timeZone: string): string {
  const step = time - (time % STEP_MS);
  const key = `${step} ${unit} ${timeZone}`;
  if (!starts.has(key)) {
    const [before, now] = [wallClock(step - STEP_MS, timeZone), wallClock(step, timeZone)];
    const goesOn =
      unit === 'DAY'
        ? before.slice(0, 10) === now.slice(0, 10)
        : before.slice(0, 13) === now.slice(0, 13) && before < now;
    starts.set(key, goesOn ? periodOf(step - 1, unit, timeZone) : new Date(step).toISOString());
  }
  return starts.get(key)!;
}
