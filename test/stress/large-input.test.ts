import { getIntrospectionQuery } from 'graphql';
import { describe, expect, it, vi } from 'vitest';
import { WorkerPool } from '../../src/service/pool/pool.js';
import { aliased } from '../support/client.js';
import { at, computation, replay, shortestPath } from '../support/operations.js';
import { startSharedServer } from '../support/server.js';

const { ask, query, refusal } = await startSharedServer();

const reach = (fields: number, map: string, type = '[String!]') =>
  `query ($map: ${type}) ${aliased(
    fields,
    (i) =>
      `reachableCount(start: { row: 0, col: ${2 * i + 1} }, maxMoves: 0, trapMap: ${map}) { count }`,
  )}`;
const countOf = async ({ headers }: { headers: Headers }) =>
  (await ask(`{ history(filter: { requestId: "${headers.get('x-request-id')}" }) { totalCount } }`))
    .totalCount;

describe('large arguments', () => {
  it.each([
    ['$map', '[String!]', Array(200).fill('.'.repeat(200))],
    ['[$map]', 'String!', `${'.'.repeat(200)}\n`.repeat(200)],
  ])(
    'shared as %s go to a thread once for each field, and small ones not at all',
    async (use, type, map) => {
      const solve = vi.spyOn(WorkerPool.prototype, 'solve');
      const { data } = await query(reach(100, use, type), { map });
      expect(Object.values(data)).toEqual(Array(100).fill({ count: '1' }));
      await query(reach(1, '$map'), { map: Array(8).fill('........') });
      expect(solve).toHaveBeenCalledTimes(100);
    },
  );

  it('make the same record as their short form, also in a replay', async () => {
    const ends = { start: at(0, 0), end: { name: 'h8' } };
    const stored = async (traps: object[]) => {
      const { computationId: id } = await ask(shortestPath('computationId'), { ...ends, traps });
      expect(await ask(replay(), { id })).toEqual({ outcome: 'IDENTICAL' });
      const { request, ...rest } = await ask(
        computation('inputHash outcomeHash inputSummary request { variables }'),
        { id },
      );
      expect(request.variables).toEqual({ ...ends, traps });
      return rest;
    };
    const traps = [at(1, 2), { name: 'b3' }];
    expect(await stored(Array(5000).fill(traps).flat())).toEqual(await stored(traps));
  });

  it('are answered while their canonical input fits the budget, and refused unrecorded past it', async () => {
    // The map has 108 KB, and grows to 4 MiB once its rows are filled out.
    const map = ['# '.repeat(1023) + '##', ...Array(2047).fill('#'.repeat(50))];
    const reply = await query(reach(100, '$map'), { map });
    const answers = Object.values(reply.data).filter(Boolean);
    expect(answers).toEqual(Array(21).fill({ count: '1' }));
    expect(reply.errors).toMatchObject(Array(79).fill({ extensions: { code: 'LIMIT_EXCEEDED' } }));
    expect(await countOf(reply)).toBe(21);
  });

  it('may name one variable many times, up to the same limit', async () => {
    const rows = (count: number) => reach(1, `[${'$map '.repeat(count)}]`, 'String!');
    expect(await ask(rows(500), { map: '.'.repeat(500) })).toEqual({ count: '1' });
    expect((await refusal(rows(5000), { map: '.'.repeat(1e6) })).message).toMatch(/128 MiB/);
  });
});

describe('ordinary use', () => {
  it('may introspect a hundred times at once', async () => {
    const replies = await Promise.all(
      Array.from({ length: 100 }, () => query(getIntrospectionQuery())),
    );
    expect(replies.map(({ errors }) => errors)).toEqual(Array(100).fill(undefined));
  });

  it('may open 50 pages at once that pick a little from large answers', async () => {
    const maps = aliased(
      3,
      (row) => `distanceMap(board: { size: 512 }, start: { row: ${row}, col: 0 }) { layers }`,
    );
    const solved = Object.values((await query(maps)).data);
    const page =
      '{ history(first: 3) { edges { node { result { ... on DistanceMapResult { layers } } } } } }';
    for (const { edges } of await Promise.all(Array.from({ length: 50 }, () => ask(page)))) {
      expect(edges.map(({ node }: any) => node.result)).toEqual(expect.arrayContaining(solved));
    }
  });
});

describe('a response that is too large', () => {
  it('is refused in words that fit a field with no pages', async () => {
    const map = (aliases: number) =>
      `{ distanceMap(board: { size: 300 }, start: { name: "a1" }) ${aliased(aliases, 'distances')} }`;
    expect((await query(map(94))).errors).toBeUndefined();
    expect((await refusal(map(130))).message).toMatch(
      /128 MiB of memory. Ask for less in each request.$/,
    );
  });

  it('is refused by the real size of its introspection', async () => {
    const names = (aliases: number) =>
      `{ __schema { types { fields ${aliased(aliases, 'name')} } } }`;
    expect((await query(names(100))).errors).toBeUndefined();
    expect((await refusal(names(5000))).message).toMatch(/128 MiB/);
  });
});
