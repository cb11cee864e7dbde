import { getIntrospectionQuery } from 'graphql';
import { describe, expect, it } from 'vitest';
import { aliased } from '../support/client.js';
import { at, replay, shortestPath } from '../support/operations.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const shared = await startSharedServer();

const DIAL = 'dialerCount(length: 2) { count }';
const nested = (depth: number) =>
  `{ computation(id: "x") { ${'replayOf { '.repeat(depth - 2)} id ${'} '.repeat(depth - 2)} } }`;
const padded = (document: string, bytes: number) => document.padEnd(bytes, ' ');
const name = (length: number) => 'n'.repeat(length);
const repeated = (times: number) => `{ ${'__typename '.repeat(times)} }`;
const chain = (levels: number, spreads = 1) =>
  '{ ...F0 } ' +
  Array.from(
    { length: levels },
    (_, i) => `fragment F${i} on Query { ${`...F${i + 1} `.repeat(spreads)} }`,
  ).join(' ') +
  ` fragment F${levels} on Query { __typename }`;

describe('request limits', () => {
  it.each<[string, string, string, RegExp]>([
    [
      'solver fields',
      aliased(100, DIAL),
      aliased(101, DIAL),
      /at most 100 solver fields, but this has 101/,
    ],
    ['depth', nested(15), nested(16), /at most 15 deep, but nest 16/],
    ['nesting', nested(15), nested(5000), /more than 500 brackets deep/],
    ['chained fragments', chain(400), chain(2400), /more than 500 brackets deep/],
    [
      'document bytes',
      padded(`{ ${DIAL} }`, 2 ** 20),
      padded(`{ ${DIAL} }`, 2 ** 20 + 1),
      /at most 1 MiB/,
    ],
    [
      'lines',
      `${'\n'.repeat(39_999)}{ __typename }`,
      `${'\n'.repeat(40_000)}{ __typename }`,
      /at most 40,000 lines/,
    ],
    ['tokens', aliased(6666, '__typename'), aliased(6667, '__typename'), /at most 20,000 tokens/],
    ['selections', chain(10, 2), chain(60, 2), /at most 20,000 selections/],
    [
      'operation name',
      `query ${name(1024)} { ${DIAL} }`,
      `query ${name(1025)} { ${DIAL} }`,
      /name may have at most 1,024 characters, but "n+\.\.\." has 1,025/,
    ],
    [
      'alias',
      `{ ${name(1024)}: ${DIAL} }`,
      `{ ${name(1025)}: ${DIAL} }`,
      /alias may have at most 1,024/,
    ],
    ['repeats of a field', repeated(100), repeated(2000), /the limit of 500,000 steps/],
    [
      'recorded bytes',
      padded(aliased(16, DIAL), 2 ** 20 - 4),
      padded(aliased(17, DIAL), 2 ** 20 - 4),
      /The limit is 16 MiB/,
    ],
  ])(
    'on %s: allowed up to the limit, and refused unrecorded past it',
    async (_, within, past, message) => {
      const { query, refusal, records } = shared;
      const before = await records('id');
      expect(await refusal(past)).toEqual({
        code: 'LIMIT_EXCEEDED',
        message: expect.stringMatching(message),
      });
      expect(await records('id')).toEqual(before);
      expect((await query(within)).errors).toBeUndefined();
    },
  );

  it('count solver fields through fragments, and replays among them', async () => {
    const { refusal } = shared;
    const fragment = `{ ... { ...F } ${DIAL} } fragment F on Query ${aliased(100, DIAL)}`;
    expect((await refusal(fragment)).message).toMatch(/this has 101/);
    const replays = `mutation ${aliased(101, 'replay(id: "x") { outcome }')}`;
    expect((await refusal(replays)).message).toMatch(/this has 101/);
  });

  it("bound the client's name", async () => {
    const { query, records } = await startTestServer();
    const as = (length: number) =>
      query(`{ ${DIAL} }`, {}, { 'apollographql-client-name': name(length) });
    expect((await as(1025)).errors![0].message).toMatch(
      /client-name header may have at most 1,024/,
    );
    expect((await as(1024)).errors).toBeUndefined();
    expect(await records('id')).toHaveLength(1);
  });

  it('say how many validation errors are listed', async () => {
    const { errors } = await shared.query(aliased(30, 'nothing'));
    expect(errors).toHaveLength(21);
    expect(errors![20].message).toBe('The document has over 20 errors. The others are left out.');
  });

  it('refuse a long list by its count, before its items are looked at', async () => {
    const { ask, refusal, records } = await startTestServer();
    const ends = { start: at(0, 0), end: at(1, 2) };
    const different = Array.from({ length: 360_000 }, (_, i) => ({ wrong: i }));
    expect(await refusal(shortestPath(), { ...ends, traps: different })).toEqual({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringMatching(/at most 500,000 JSON values.* as a trapMap/),
    });
    expect(await records('id')).toEqual([]);

    const repeats = Array.from({ length: 160_000 }, (_, i) => at(1, 1 + (i % 2)));
    expect(await ask(shortestPath(), { ...ends, traps: repeats })).toEqual({ moves: -1 });
    expect(await records('inputSummary')).toEqual([{ inputSummary: 'a1 to c2 on 8x8, 2 traps' }]);
  });

  it('take the most traps, each with a name and coordinates', async () => {
    const traps = Array.from({ length: 100_000 }, (_, row) => ({
      row,
      col: 0,
      name: `a${row + 1}`,
    }));
    const question = { board: { rows: 100_000, cols: 4 }, start: at(0, 1), end: at(1, 3), traps };
    expect(await shared.ask(shortestPath(), question)).toEqual({ moves: 1 });
  });

  it('drop no repeats from a long list whose order matters', async () => {
    const path = Array.from({ length: 120_001 }, (_, i) => at(2 * (i % 2), i % 2));
    const ends = 'start: { name: "a1" }, end: { name: "b3" }';
    for (const field of ['checkPath(path: $path', 'shortestRoute(stops: $path, inOrder: true']) {
      const document = `query ($path: [SquareInput!]!) { ${field}, ${ends}) { summary } }`;
      expect(await shared.refusal(document, { path })).toMatchObject({
        code: 'LIMIT_EXCEEDED',
        message: expect.stringMatching(/but lists 120,001/),
      });
    }
  });

  it("bound a piece's lists as they do any other", async () => {
    const document = `query ($v: PieceInput) { shortestPath(piece: $v, start: { name: "a1" }, end: { name: "d2" }) { moves } }`;
    const camel = (length: number) => ({ v: { leaps: Array(length).fill({ rows: 1, cols: 3 }) } });
    expect(await shared.ask(document, camel(100_000))).toEqual({ moves: 1 });
    expect((await shared.refusal(document, camel(400_000))).code).toBe('LIMIT_EXCEEDED');
  });

  it('count the answers that are recorded, though none is sent', async () => {
    const { query, records } = await startTestServer();
    const field = 'distanceMap(board: { size: 512 }, start: { name: "a1" }) { summary }';
    const { data, errors } = await query(aliased(50, field));
    // Each answer has about a million bytes.
    expect(Object.values(data).filter(Boolean)).toHaveLength(32);
    expect(errors).toMatchObject(Array(18).fill({ message: expect.stringMatching(/128 MiB/) }));
    expect(await records('status')).toEqual(Array(32).fill({ status: 'SUCCEEDED' }));
  });

  it('let introspection go deeper than other fields', async () => {
    const { ask } = shared;
    expect((await ask(getIntrospectionQuery())).queryType.name).toBe('Query');
  });

  it('weigh a replay by its stored input', async () => {
    const { ask, query } = shared;
    const trapMap = ['.'.repeat(2000), ...Array(1999).fill('#'.repeat(2000))];
    const { computationId: id } = await ask(
      'query ($trapMap: [String!]) { reachableCount(start: { name: "a1" }, maxMoves: 1, trapMap: $trapMap) { computationId } }',
      { trapMap },
    );
    const { data, errors } = await query(
      `mutation ${aliased(5, `replay(id: "${id}") { outcome }`)}`,
    );
    expect(Object.values(data)).toEqual([...Array(4).fill({ outcome: 'IDENTICAL' }), null]);
    expect(errors).toMatchObject([{ path: ['a4'], extensions: { code: 'LIMIT_EXCEEDED' } }]);
    expect(await ask(replay(), { id })).toEqual({ outcome: 'IDENTICAL' });
  });
});

describe('response limits', () => {
  it('count each read of a large answer', async () => {
    const { query, records } = await startTestServer();
    const { data, errors } = await query(
      `{ dialerCount(length: 1000000) ${aliased(200, 'count')} }`,
    );
    expect(data).toEqual({ dialerCount: null });
    expect(errors).toMatchObject([{ message: expect.stringMatching(/128 MiB/) }]);
    expect(await records('status')).toEqual([{ status: 'SUCCEEDED' }]);
  });

  it('list 200 errors, and say that there are more', async () => {
    const { query } = await startTestServer();
    await query(aliased(100, 'shortestPath(start: { name: "a1" }, end: { name: "b3" }) { moves }'));
    const paths = aliased(300, 'path(limit: -1) { row }');
    const { errors } = await query(
      `{ history(first: 100) { edges { node { result { ... on ShortestPathResult ${paths} } } } } }`,
    );
    expect(errors!.map(({ extensions }) => extensions.code)).toEqual([
      ...Array(200).fill('BAD_USER_INPUT'),
      'LIMIT_EXCEEDED',
    ]);
  });

  it('count a long alias once for each square of a path', async () => {
    const { refusal } = shared;
    const { code } = await refusal(`{
      shortestPath(board: { infinite: true }, start: { row: 0, col: 0 }, end: { row: 0, col: 9000 }) {
        path { ${'x'.repeat(100_000)}: row }
      }
    }`);
    expect(code).toBe('LIMIT_EXCEEDED');
  });
});
