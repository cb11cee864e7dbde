import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/admission/limits.js';
import { aliased, type Client, type Reply } from '../support/client.js';
import { at, dialerCount, shortestPath, SLOW_FIELD } from '../support/operations.js';
import { spawnServer } from '../support/program.js';
import { postHead, rawConnection, rawPost, unfinishedPost } from '../support/sockets.js';

const smallHeap = () => spawnServer({ env: { NODE_OPTIONS: '--max-old-space-size=512' } });
const codesOf = (...replies: Pick<Reply, 'errors'>[]) =>
  new Set(replies.flatMap(({ errors = [] }) => errors.map(({ extensions }) => extensions.code)));
const expectAlive = async (server: Client) =>
  expect(await server.ask(dialerCount(), { length: 7 })).toEqual({ count: '1256' });

const longPaths = (aliases: number) => `{
  shortestPath(board: { infinite: true }, start: { row: 0, col: 0 }, end: { row: 0, col: 199996 })
  ${aliased(aliases, 'path { row col }')}
}`;

describe('under a 512 MB heap', () => {
  it('each request that asks too much is refused', async () => {
    const server = await smallHeap();
    const deepJson = `${'['.repeat(5e5)}${']'.repeat(5e5)}`;
    const greedy = [
      { query: '{ __typename }', variables: { padding: 'x'.repeat(9 * 2 ** 20) } },
      { query: `{ ${'a { '.repeat(6000)} a ${'} '.repeat(6000)} }` },
      `{"query":${JSON.stringify(dialerCount())},"variables":{"length":${deepJson}}}`,
      { query: aliased(1500, 'dialerCount(length: 2) { count }') },
      { query: shortestPath(), variables: { traps: Array(2.5e6).fill({}) } },
      { query: aliased(50_000, '__typename') },
      {
        query: `{ distanceMap(board: { size: 512 }, start: { name: "a1" }) ${aliased(3000, 'distances')} }`,
      },
      { query: `{ __schema { types { fields { ${'x'.repeat(900_000)}: name } } } }` },
    ];
    for (const body of greedy) {
      expect(codesOf(await server.post(body)), JSON.stringify(body).slice(0, 80)).toEqual(
        new Set(['LIMIT_EXCEEDED']),
      );
    }
    const { data } = await server.query(longPaths(100).replaceAll('row col }', 'row col name }'));
    expect(Object.values(data.shortestPath).filter(Boolean)).toHaveLength(10);

    const longUrl = await server.get(`/graphql?query=${'a'.repeat(20_000)}`);
    expect(longUrl.status).toBe(431);
    await expectAlive(server);
  });

  it('a page of very large records is refused, and its summaries are not', async () => {
    const server = await smallHeap();
    for (let i = 0; i < 100; i++)
      await server.ask(`${dialerCount()} # ${i} ${'x'.repeat(1e6)}`, { length: 2 });
    const page = (fields: string) => `history(first: 100) { edges { node { ${fields} } } }`;
    for (const query of [
      `{ ${page('record')} }`,
      aliased(500, page('request { document }')),
      `{ ${page(aliased(4000, 'input').slice(1, -1))} }`,
    ]) {
      expect(codesOf(await server.query(query))).toEqual(new Set(['LIMIT_EXCEEDED']));
    }
    expect((await server.ask(`{ ${page('inputSummary result { summary }')} }`)).edges).toHaveLength(
      100,
    );
    expect(await server.ask('{ verifyHistory { checked } }')).toEqual({ checked: 100 });
  });

  it('a page of records that are far larger parsed than stored is refused', async () => {
    const server = await smallHeap();
    for (let i = 0; i < 9; i++) {
      await server.query(shortestPath(), {
        start: {},
        end: {},
        traps: Array(240_000 - i).fill({}),
      });
    }
    const reply = await server.query(
      '{ history { edges { node { input request { variables } } } } }',
    );
    expect(codesOf(reply)).toEqual(new Set(['LIMIT_EXCEEDED']));
    await expectAlive(server);
  });

  it('many requests for many answers that are cheap to compute are refused', async () => {
    const server = await smallHeap();
    const field =
      'distanceMap(board: { rows: 4096, cols: 1 }, start: { name: "a1" }) { distances }';
    const replies = await Promise.all(
      Array.from({ length: 400 }, () =>
        server
          .query(aliased(25, field))
          .then(({ data, errors }) => ({ errors, answered: !!data?.a0 })),
      ),
    );
    expect(codesOf(...replies)).toEqual(new Set(['OVERLOADED']));
    expect(replies.some(({ answered }) => answered)).toBe(true);
    await expectAlive(server);
  });

  it('requests whose many fields share one long variable are refused', async () => {
    const server = await smallHeap();
    const traps = Array.from({ length: 6500 }, (_, i) => ({
      row: 9 + (i % 3000),
      col: 9 + (i % 7),
    }));
    const field =
      'reachableCount(board: { size: 4000 }, start: { name: "a1" }, maxMoves: 1, traps: $t) { count }';
    const document = `query ($t: [SquareInput!]) ${aliased(100, field)}`;
    const replies = await Promise.all(
      Array.from({ length: 40 }, () => server.query(document, { t: traps })),
    );
    expect(codesOf(...replies)).toEqual(new Set(['OVERLOADED']));
    await expectAlive(server);
  });

  it('a response of millions of short objects is refused', async () => {
    const server = await smallHeap();
    const lists = aliased(5, 'spellings { a: symbol }');
    const reply = await server.query(
      `{ elementSpellings(text: "${'co'.repeat(500)}", limit: 1000) ${lists} }`,
    );
    expect(codesOf(reply)).toEqual(new Set(['LIMIT_EXCEEDED']));
    await expectAlive(server);
  });

  it('a request that is near several limits at once is refused', async () => {
    const server = await smallHeap();
    const map = `distanceMap(board: { size: 1024 }, start: { name: "a1" }) ${aliased(7, 'distances')}`;
    const words = `elementSpellings(text: "${'co'.repeat(495)}", limit: 1000) ${aliased(4, 'spellings { a: symbol }')}`;
    const digits = `dialerCount(length: 1000000) ${aliased(80, 'count')}`;
    expect(codesOf(await server.query(`{ ${map} ${words} ${digits} }`))).toEqual(
      new Set(['LIMIT_EXCEEDED']),
    );
    await expectAlive(server);
  });

  it('requests whose fields share a drawing that fills out to 4 MiB are refused', async () => {
    const server = await smallHeap();
    const map = ['# '.repeat(1023) + '##', ...Array(2047).fill('#'.repeat(50))];
    const field = 'reachableCount(start: { name: "b1" }, maxMoves: 1, trapMap: $map) { count }';
    const document = `query ($map: [String!]) ${aliased(100, field)}`;
    const replies = await Promise.all(
      Array.from({ length: 8 }, () => server.query(document, { map })),
    );
    expect(codesOf(...replies).add('LIMIT_EXCEEDED')).toEqual(
      new Set(['LIMIT_EXCEEDED', 'OVERLOADED']),
    );
    await expectAlive(server);
  });

  it("a map of millions of rows does not make another's question time out", async () => {
    const server = await spawnServer({ args: ['--timeout-ms', '2000'] });
    let isRead = false;
    const large = server
      .ask(shortestPath(), { start: at(0, 0), end: at(2, 0), trapMap: ['0,1\n'.repeat(1.6e6)] })
      .finally(() => (isRead = true));
    let answered = 0;
    for (; !isRead; answered++) {
      await server.ask(dialerCount('summary'), { length: 20_000 });
      // With no pause, these questions could starve the large one until it timed out.
      await sleep(50);
    }
    expect([await large, answered > 10]).toEqual([{ moves: -1 }, true]);
  });

  it('large requests at once are refused, and capacity comes back', async () => {
    const server = await smallHeap();
    const replies = await Promise.all(Array.from({ length: 12 }, () => server.query(longPaths(8))));
    expect(codesOf(...replies)).toEqual(new Set(['OVERLOADED']));
    await server.whenGauge('requests_in_flight', 0);
    expect((await server.query(longPaths(8))).errors).toBeUndefined();
  });
});

describe('a flood', () => {
  it('gets OVERLOADED, while /healthz and /metrics still answer', async () => {
    const server = await spawnServer();
    const sockets = Array.from({ length: LIMITS.server.requests }, () => unfinishedPost(server));
    await server.whenGauge('requests_in_flight', LIMITS.server.requests);

    const refusal = await server.query('{ __typename }');
    expect([refusal.status, refusal.headers.get('retry-after'), ...codesOf(refusal)]).toEqual([
      503,
      '1',
      'OVERLOADED',
    ]);
    expect(refusal.errors?.[0].extensions.retryAfterSeconds).toBe(1);
    expect((await server.get('/healthz')).status).toBe(200);

    for (const socket of sockets) socket.destroy();
    await server.whenGauge('requests_in_flight', 0);
    await expectAlive(server);
  });
});

describe('a connection', () => {
  it('is dropped if it falls silent or stops reading', async () => {
    const server = await spawnServer();
    const silent = ['', 'POST /graphql HTTP/1.1\r\nhost:', `${postHead(99)}{`].map((text) =>
      rawConnection(server, text).resume(),
    );
    rawConnection(server, rawPost(longPaths(9)));
    await server.whenGauge('requests_in_flight', 2);

    await Promise.all(silent.map((socket) => socket.closed || once(socket, 'close')));
    await server.whenGauge('requests_in_flight', 0);
  });

  it('that is abandoned has its work dropped and recorded as such, and frees its share', async () => {
    const server = await spawnServer();
    const request = rawPost(aliased(50, SLOW_FIELD));
    const socket = rawConnection(server, request + request);
    await server.whenGauge('solver_queue_depth', (waiting) => waiting > 50);
    socket.destroy();
    await server.whenGauge('requests_in_flight', 0);

    const codes = (await server.records('error { code }')).map(({ error }) => error?.code);
    expect(codes).toHaveLength(100);
    expect(codes.filter((code) => code === 'CANCELLED').length).toBeGreaterThan(50);
    expect(codes.filter((code) => ![undefined, 'CANCELLED'].includes(code))).toEqual([]);
    await expectAlive(server);
  });
});
