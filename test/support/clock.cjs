/* global process */
// A server writes nothing to a history whose newest record is in its future. So on a machine whose
// date is before the fixtures', vitest.config.ts has every thread and child process load this.
const aheadMs = Number(process.env.TEST_CLOCK_AHEAD_MS ?? 0);

if (aheadMs !== 0 && !Date.isAhead) {
  const now = (
    (realNow) => () =>
      realNow() + aheadMs
  )(Date.now);
  globalThis.Date = new Proxy(Object.assign(Date, { now, isAhead: true }), {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length === 0 ? [now()] : args, newTarget),
  });
}
