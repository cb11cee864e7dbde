import { describe, expect, it } from 'vitest';
import { aliased } from '../support/client.js';
import { at, computation, dialerCount, shortestPath } from '../support/operations.js';
import { digest, expectWholeChain } from '../support/oracles/chain.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const UUID_V7 = /^[0-9a-f]{8}-[0-9a-f]{4}-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/;

const shared = await startSharedServer();

describe('a record', () => {
  it('is exactly what format 1 says', async () => {
    const { query, lines } = await startTestServer();
    const document = `query Hop($to: SquareInput!) {
      hop: shortestPath(start: { name: "A1" }, end: $to, traps: [{ name: "h8" }]) { computationId durationMs }
    }`;
    const { data, headers } = await query(
      document,
      { to: { name: 'c2' }, undeclared: 'secret' },
      { 'apollographql-client-name': 'tests' },
    );

    const input = {
      board: { rows: 8, cols: 8 },
      start: at(0, 0),
      end: at(1, 2),
      traps: [at(7, 7)],
    };
    const outcome = { moves: 1, start: at(0, 0), runs: [[1, 1, 2]] };
    const request = {
      requestId: headers.get('x-request-id'),
      operationName: 'Hop',
      document,
      variables: { to: { name: 'c2' } },
      clientName: 'tests',
      caller: null,
    };
    const [record] = (await lines()).map((line) => JSON.parse(line));
    expect(record).toEqual({
      entry: {
        version: 1,
        sequence: 1,
        id: data.hop.computationId,
        previousHash: '0'.repeat(64),
        createdAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/),
        kind: 'SHORTEST_PATH',
        status: 'SUCCEEDED',
        durationMs: data.hop.durationMs,
        solverVersion: '5',
        responseKey: 'hop',
        replayOf: null,
        replayOutcome: null,
        caller: null,
        inputSummary: 'a1 to c2 on 8x8, 1 trap',
        summary: '1 move',
        inputHash: digest(input),
        outcomeHash: digest(outcome),
        requestHash: digest(request),
      },
      hash: digest(record.entry),
      input,
      outcome,
      request,
    });
    expect(record.entry.id).toMatch(UUID_V7);
    expect(headers.get('cache-control')).toBe('no-store');
  });

  it('says through its fields what its line says', async () => {
    const { ask, records } = await shared.fromNow();
    await ask(dialerCount(), { length: 2000, modulus: null });
    const [{ record, input, request, result, hash, ...fields }] = await records(`
      id sequence kind status createdAt durationMs solverVersion responseKey inputSummary
      replayOutcome inputHash outcomeHash previousHash hash record input
      request { requestId operationName document variables clientName caller }
      result { ... on DialerCountResult { count strategy } }`);
    expect(JSON.parse(record)).toMatchObject({
      entry: fields,
      hash,
      input,
      request,
      outcome: result,
    });
  });

  it('gives an input that can be sent again as variables', async () => {
    const { ask } = shared;
    const fields = 'computationId path { name }';
    const question = {
      start: { name: 'a1' },
      end: { name: 'd4' },
      trapMap: ['....\n..x.\n....\n....'],
    };
    const first = await ask(shortestPath(fields), question);
    const stored = await ask(computation('input inputHash outcomeHash'), {
      id: first.computationId,
    });
    const second = await ask(shortestPath(fields), stored.input);
    expect(second.path).toEqual(first.path);
    expect(
      await ask(computation('input inputHash outcomeHash'), { id: second.computationId }),
    ).toEqual(stored);
  });

  it('keeps a malformed input as it came, and any other in its canonical form', async () => {
    const { query, records } = await shared.fromNow();
    await query(shortestPath(), { start: { name: '?' }, end: { name: 'b3' }, board: null });
    await query(shortestPath(), { start: { name: 'z9' }, end: { name: 'b3' }, board: null });
    expect(await records('status input')).toEqual([
      { status: 'FAILED', input: { start: { name: '?' }, end: { name: 'b3' }, board: null } },
      { status: 'FAILED', input: { start: at(8, 25), end: at(2, 1), board: { rows: 8, cols: 8 } } },
    ]);
  });

  it('holds odd text as well-formed text, without harming its batch', async () => {
    const { query, records, lines } = await startTestServer();
    const names = [
      '\ud800',
      'a\u0000b',
      '\\ud800',
      `${'x'.repeat(39)}😀`,
      "'); DROP TABLE computation; --",
    ];
    const clientName = Buffer.from('Zoë ♞').toString('latin1');
    await Promise.all(
      names.map((name) =>
        query(
          shortestPath(),
          { start: { name }, end: at(0, 0) },
          { 'apollographql-client-name': clientName },
        ),
      ),
    );
    const stored = await records('input request { clientName }');
    expect(stored.map(({ input }) => input.start.name).sort()).toEqual(
      ['\ufffd', ...names.slice(1)].sort(),
    );
    expect(stored[0].request.clientName).toBe('Zoë ♞');
    expectWholeChain(await lines());
  });
});

describe('the chain', () => {
  it('has no gap after 200 concurrent requests, some refused', async () => {
    const { query, lines } = await startTestServer();
    const replies = await Promise.all(
      Array.from({ length: 200 }, (_, i) => query(dialerCount('computationId'), { length: i % 7 })),
    );
    const ids = replies.map(
      ({ data, errors }) => (data.dialerCount ?? errors![0].extensions).computationId,
    );

    const stored = await lines();
    expectWholeChain(stored);
    const entries = stored.map((line) => JSON.parse(line).entry);
    expect(entries.map(({ id }) => id).sort()).toEqual(ids.sort());
    expect(entries.filter(({ status }) => status === 'FAILED')).toHaveLength(29);
  });

  it('gets one record for each alias, and none for reading', async () => {
    const { query, records } = await shared.fromNow();
    await query(aliased(3, 'dialerCount(length: 2) { count }'));
    await records('id');
    const stored = await records('responseKey request { requestId }');
    expect(stored.map(({ responseKey }) => responseKey)).toEqual(['a0', 'a1', 'a2']);
    expect(new Set(stored.map(({ request }) => request.requestId)).size).toBe(1);
  });

  it('goes on after a restart', async () => {
    const first = await startTestServer();
    await first.ask(dialerCount(), { length: 1 });
    await first.close();
    const second = await startTestServer({ database: first.database });
    await second.ask(dialerCount(), { length: 2 });
    const stored = await second.lines();
    expect(stored).toHaveLength(2);
    expectWholeChain(stored);
  });
});
