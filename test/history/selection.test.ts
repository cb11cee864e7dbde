import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { WINDOW_ROWS } from '../../src/history/store/selection.js';
import { totalsOf } from '../../src/history/store/totals.js';
import { openTestStore } from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';

async function historyOf(length: number) {
  const store = await openTestStore();
  const append = appenderFor(store);
  const rows = await Promise.all(
    Array.from({ length }, (_, i) =>
      append({
        kind: i % 3 ? 'DIALER_COUNT' : 'SHORTEST_PATH',
        status: i % 997 ? 'SUCCEEDED' : 'FAILED',
        caller: i % 4 ? 'many' : 'few',
        input: { length: i % 2 },
        durationMs: i % 11,
      }),
    ),
  );
  return { store, rows };
}

describe('a selection', () => {
  it('agrees with filtering an array, across windows', async () => {
    const { store, rows } = await historyOf(3 * WINDOW_ROWS);
    const anyRow = fc.nat(rows.length - 1).map((index) => rows[index]!);
    const filters = fc.record(
      {
        kinds: fc.subarray(['DIALER_COUNT', 'SHORTEST_PATH'], { minLength: 1 }),
        status: fc.constantFrom('FAILED' as const, 'SUCCEEDED' as const),
        caller: fc.constantFrom('many', 'few'),
        inputHash: anyRow.map((row) => row.inputHash),
        since: anyRow.map((row) => new Date(row.createdAt)),
        minDurationMs: fc.nat(10),
      },
      { requiredKeys: [] },
    );

    await fc.assert(
      fc.asyncProperty(filters, fc.integer({ min: 1, max: 30 }), async (filter, limit) => {
        const expected = rows.filter(
          (row) =>
            (filter.kinds?.includes(row.kind) ?? true) &&
            row.status === (filter.status ?? row.status) &&
            row.caller === (filter.caller ?? row.caller) &&
            row.inputHash === (filter.inputHash ?? row.inputHash) &&
            row.createdAt >= (filter.since?.getTime() ?? 0) &&
            row.durationMs >= (filter.minDurationMs ?? 0),
        );
        const selection = await store.select(filter);
        expect(await selection.take(limit, 'ASC')).toEqual(expected.slice(0, limit));
        expect(await selection.take(limit, 'DESC')).toEqual(expected.slice(-limit).reverse());
        expect(await selection.count()).toBe(expected.length);
        const totals = await totalsOf(selection, { columns: ['kind'] });
        expect(totals.reduce((sum, kind) => sum + kind.totalDurationMs, 0)).toBe(
          expected.reduce((sum, row) => sum + row.durationMs, 0),
        );
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  it('runs each statement of a scan in a turn, and stops when one is refused', async () => {
    const { store } = await historyOf(WINDOW_ROWS + 1);
    let turnsLeft = 3;
    const inTurn = <T>(step: () => Promise<T>) =>
      turnsLeft-- > 0 ? step() : Promise.reject(new Error('nobody waits'));
    const selection = await store.select({ clientName: 'nobody' }, { inTurn });
    await expect(selection.count()).rejects.toThrow('nobody waits');
  });
});
