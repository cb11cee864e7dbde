import { describe, expect, it } from 'vitest';
import { KINDS } from '../../src/service/kinds/index.js';
import { copyOfFixtureFile, FIXTURE_LINES, FIXTURE_RECORDS } from '../support/fixtures.js';
import { replay } from '../support/operations.js';
import { expectWholeChain } from '../support/oracles/chain.js';
import { startTestServer } from '../support/server.js';

const HEAD = {
  sequence: 12,
  hash: '1d4d7f4356894e215cd3e450856e23506f56db67108cda6577e359788ddd6a80',
};

describe('the history of format 1', () => {
  it('holds each of its kinds, a refusal and a replay', () => {
    const entries = FIXTURE_RECORDS.map(({ entry }) => entry);
    expect(KINDS).toEqual(expect.arrayContaining(entries.map(({ kind }) => kind)));
    expect(new Set(entries.map(({ kind }) => kind)).size).toBe(5);
    expect(entries).toContainEqual(expect.objectContaining({ status: 'FAILED' }));
    expect(entries).toContainEqual(expect.objectContaining({ replayOutcome: 'IDENTICAL' }));
  });

  it('opens whole, verifies, replays and goes on', async () => {
    const { ask, lines } = await startTestServer({ database: copyOfFixtureFile() });
    expect(await lines()).toEqual(FIXTURE_LINES);
    expect(await ask('{ verifyHistory { intact head { sequence hash } } }')).toEqual({
      intact: true,
      head: HEAD,
    });

    for (const { entry } of FIXTURE_RECORDS) {
      const { outcome, replayed } = await ask(
        replay('outcome replayed { inputHash solverVersion }'),
        { id: entry.id },
      );
      expect(replayed.inputHash).toBe(entry.inputHash);
      const isSameSolver = replayed.solverVersion === entry.solverVersion;
      expect(isSameSolver ? ['IDENTICAL'] : ['IDENTICAL', 'EQUIVALENT']).toContain(outcome);
    }
    expectWholeChain(await lines());
  });
});
