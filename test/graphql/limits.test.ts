import { getIntrospectionQuery } from 'graphql';
import { describe, expect, it } from 'vitest';
import { aliased } from '../support/client.js';
import { replay } from '../support/operations.js';
import { startTestServer } from '../support/server.js';

const DIAL = 'dialerCount(length: 2) { count }';
const nested = (depth: number) =>
  `{ computation(id: "x") { ${'replayOf { '.repeat(depth - 2)} id ${'} '.repeat(depth - 2)} } }`;
const padded = (document: string, bytes: number) => document.padEnd(bytes, ' ');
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
      'recorded bytes',
      padded(aliased(16, DIAL), 2 ** 20 - 4),
      padded(aliased(17, DIAL), 2 ** 20 - 4),
      /The limit is 16 MiB/,
    ],
  ])(
    'on %s: allowed up to the limit, and refused unrecorded past it',
    async (_, within, past, message) => {
      const { query, refusal, records } = await startTestServer();
      expect(await refusal(past)).toEqual({
        code: 'LIMIT_EXCEEDED',
        message: expect.stringMatching(message),
      });
      expect(await records('id')).toEqual([]);
      expect((await query(within)).errors).toBeUndefined();
    },
  );

  it('count solver fields through fragments, and replays among them', async () => {
    const { refusal } = await startTestServer();
    const fragment = `{ ... { ...F } ${DIAL} } fragment F on Query ${aliased(100, DIAL)}`;
    expect((await refusal(fragment)).message).toMatch(/this has 101/);
    const replays = `mutation ${aliased(101, 'replay(id: "x") { outcome }')}`;
    expect((await refusal(replays)).message).toMatch(/this has 101/);
  });

  it('let introspection go deeper than other fields', async () => {
    const { ask } = await startTestServer();
    expect((await ask(getIntrospectionQuery())).queryType.name).toBe('Query');
  });

  it('weigh a replay by its stored input', async () => {
    const { ask, query } = await startTestServer();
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
    expect(errors).toMatchObject([{ message: expect.stringMatching(/at most 64 MiB/) }]);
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
    const { refusal } = await startTestServer();
    const { code } = await refusal(`{
      shortestPath(board: { infinite: true }, start: { row: 0, col: 0 }, end: { row: 0, col: 9000 }) {
        path { ${'x'.repeat(100_000)}: row }
      }
    }`);
    expect(code).toBe('LIMIT_EXCEEDED');
  });
});
