import { vi } from 'vitest';

/** Waits for a condition. The limit is just short of the test's, so that a failure names its line. */
export const until = (condition: () => unknown) =>
  vi.waitUntil(condition, { timeout: 170_000, interval: 10 });

/** What is recorded after this has a later time than what was recorded before. */
export function nextMillisecond() {
  const now = Date.now();
  return until(() => Date.now() > now);
}
