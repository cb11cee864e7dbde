import { describe, expect, it } from 'vitest';
import { openTestStore } from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';
import { at, replay, shortestPath } from '../support/operations.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const shared = await startSharedServer();

/** Replays a record that some other version of the solver might have left. */
async function replayOf(past: Parameters<ReturnType<typeof appenderFor>>[0]) {
  const { id } = await appenderFor(await openTestStore(shared.database))(past);
  const { outcome, replayed } = await shared.ask(replay('outcome replayed { replayOutcome }'), {
    id,
  });
  expect(replayed.replayOutcome).toBe(outcome);
  return outcome;
}

const failure = (code: string) =>
  ({
    status: 'FAILED',
    summary: null,
    outcome: { error: { code, message: 'Older words.' } },
  }) as const;

describe('replay', () => {
  it('records a new computation that points at the original', async () => {
    const { ask } = await startTestServer();
    const question = { start: at(0, 0), end: at(7, 7), traps: [at(1, 2)] };
    const { computationId: id } = await ask(shortestPath('computationId'), question);
    const fields = 'sequence inputHash outcomeHash responseKey replayOf { id } replayOutcome';
    const { outcome, original, replayed } = await ask(
      replay(`outcome original { ${fields} } replayed { ${fields} }`),
      { id },
    );
    expect(outcome).toBe('IDENTICAL');
    expect(original).toMatchObject({ sequence: 1, replayOf: null, replayOutcome: null });
    expect(replayed).toEqual({
      ...original,
      sequence: 2,
      responseKey: 'replay',
      replayOf: { id },
      replayOutcome: 'IDENTICAL',
    });
  });

  it('calls another legal path of the same length equivalent, and any other different', async () => {
    const input = { board: { rows: 8, cols: 8 }, start: at(0, 0), end: at(3, 3) };
    const path = (moves: number, runs: number[][], start = at(0, 0)) =>
      replayOf({ kind: 'SHORTEST_PATH', input, outcome: { moves, start, runs } });

    const bothWays = [
      await path(2, [
        [1, 1, 2],
        [1, 2, 1],
      ]),
      await path(2, [
        [1, 2, 1],
        [1, 1, 2],
      ]),
    ];
    expect(bothWays.sort()).toEqual(['EQUIVALENT', 'IDENTICAL']);
    expect(await path(2, [[2, 1, 2]])).toBe('DIFFERENT');
    expect(await path(2, [[2, -1, -2]], at(5, 7))).toBe('DIFFERENT');
    expect(
      await path(4, [
        [2, 1, 2],
        [1, -1, -2],
        [1, 2, 1],
      ]),
    ).toBe('DIFFERENT');
  });

  it('calls the same count by another strategy equivalent', async () => {
    expect(await replayOf({ outcome: { count: '20', strategy: 'BACKTRACK' } })).toBe('EQUIVALENT');
  });

  it('finds a wrong count', async () => {
    expect(await replayOf({ outcome: { count: '21', strategy: 'DOUBLING' } })).toBe('DIFFERENT');
  });

  it('compares errors by code alone', async () => {
    const input = { length: 0 };
    expect(await replayOf({ input, ...failure('BAD_USER_INPUT') })).toBe('IDENTICAL');
    expect(await replayOf({ input, ...failure('LIMIT_EXCEEDED') })).toBe('DIFFERENT');
    expect(await replayOf({ input })).toBe('DIFFERENT');
    expect(await replayOf(failure('TIMEOUT'))).toBe('DIFFERENT');
  });

  it('gives NOT_FOUND for an unknown id, and records nothing', async () => {
    const { refusal, records } = await shared.fromNow();
    expect(await refusal(replay(), { id: 'nothing' })).toEqual({
      code: 'NOT_FOUND',
      message: 'No computation has the id "nothing". Give a computationId, or an id from history.',
    });
    expect(await records('id')).toEqual([]);
  });
});
