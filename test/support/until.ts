import { vi } from 'vitest';

/** Waits for a condition. It gives up just before the test would, so a failure names its line. */
export const until = (condition: () => unknown) =>
  vi.waitUntil(condition, { timeout: 170_000, interval: 10 });

/** Waits for the clock to tick, so that later records have a later time than earlier ones. */
export function nextMillisecond() {
  const now = Date.now();
  return until(() => Date.now() > now);
}
