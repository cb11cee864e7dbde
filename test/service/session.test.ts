import { describe, expect, it, onTestFinished } from 'vitest';
import { UNRESTRICTED } from '../../src/admission/caller.js';
import { Capacity } from '../../src/admission/capacity.js';
import { RequestScope } from '../../src/admission/request-scope.js';
import { CanonicalText } from '../../src/history/format/canonical-json.js';
import { newId } from '../../src/history/format/ids.js';
import { ChainWriter } from '../../src/history/write/chain-writer.js';
import { HistoryWriter } from '../../src/history/write/writer.js';
import { WorkerPool } from '../../src/service/pool/pool.js';
import { SolverSession } from '../../src/service/session.js';
import { openTestStore } from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';

describe('a request that has been stopped', () => {
  it('starts no computation and no replay, and records neither', async () => {
    const database = await openTestStore();
    const { id, kind } = await appenderFor(database)();
    const input = { length: 2 };
    const outcome = CanonicalText.of({ count: '20', strategy: 'DOUBLING' });

    const writer = new HistoryWriter(new ChainWriter(database));
    const pool = new WorkerPool({ timeoutMs: 170_000 });
    onTestFinished(() => pool.close());
    const scope = new RequestScope(new Capacity(() => false), UNRESTRICTED);
    const solver = new SolverSession({ writer, pool, onRecorded() {}, onCrash() {} }, scope);
    await solver.begin({
      names: { requestId: newId(), operationName: null, clientName: null, caller: null },
      document: CanonicalText.of('{ a }'),
      variables: CanonicalText.of(null),
    });
    scope.close(false);

    const cancelled = { code: 'CANCELLED' };
    await expect(solver.answer('a', kind, input)).rejects.toMatchObject(cancelled);
    const past = { entry: { id }, input: CanonicalText.of(input), outcome };
    await expect(solver.answer('a', kind, past.input, past as never)).rejects.toMatchObject(
      cancelled,
    );
    expect(writer.newest).toBeUndefined();
  });
});
