import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../../src/service/limits.js';
import { aliased, type Client, type Reply } from '../support/client.js';
import { dialerCount, shortestPath } from '../support/operations.js';
import { spawnServer } from '../support/program.js';

const smallHeap = () => spawnServer({ env: { NODE_OPTIONS: '--max-old-space-size=512' } });
const codesOf = (...replies: Reply[]) =>
  new Set(replies.flatMap(({ errors = [] }) => errors.map(({ extensions }) => extensions.code)));
const expectAlive = async (server: Client) =>
  expect(await server.ask(dialerCount(), { length: 7 })).toEqual({ count: '1256' });

const longPaths = (aliases: number) => `{
  shortestPath(board: { infinite: true }, start: { row: 0, col: 0 }, end: { row: 0, col: 199996 })
  ${aliased(aliases, 'path { row col }')}
}`;

async function gauge(server: Client, name: string) {
  return Number(
    new RegExp(`^${name} (\\d+)`, 'm').exec(await (await server.get('/metrics')).text())![1],
  );
}

/** A connection that sends `text` and reads nothing. */
function rawConnection({ url }: Client, text: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  socket.write(text);
  onTestFinished(() => void socket.destroy());
  return socket;
}

const postHead = (length: number) =>
  `POST /graphql HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\ncontent-length: ${length}\r\n\r\n`;

function rawPost(query: string) {
  const body = JSON.stringify({ query });
  return postHead(body.length) + body;
}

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
    expect([longUrl.status, await longUrl.json()]).toMatchObject([
      431,
      { errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }] },
    ]);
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
        traps: Array(590_000 - i).fill({}),
      });
    }
    const reply = await server.query(
      '{ history { edges { node { input request { variables } } } } }',
    );
    expect(codesOf(reply)).toEqual(new Set(['LIMIT_EXCEEDED']));
    await expectAlive(server);
  });

  it('large requests at once are shed, and capacity comes back', async () => {
    const server = await smallHeap();
    const replies = await Promise.all(Array.from({ length: 12 }, () => server.query(longPaths(8))));
    expect(codesOf(...replies)).toEqual(new Set(['OVERLOADED']));
    await vi.waitUntil(async () => (await gauge(server, 'knightql_requests_in_flight')) === 0);
    expect((await server.query(longPaths(8))).errors).toBeUndefined();
  });
});

describe('a flood', () => {
  it('gets OVERLOADED, while /healthz and /metrics still answer', async () => {
    const server = await spawnServer();
    const inFlight = () => gauge(server, 'knightql_requests_in_flight');
    const sockets = Array.from({ length: LIMITS.server.requests }, () =>
      rawConnection(server, `${postHead(99)}{`),
    );
    await vi.waitUntil(async () => (await inFlight()) === LIMITS.server.requests, {
      timeout: 9000,
    });

    const shed = await server.query('{ __typename }');
    expect([shed.status, shed.headers.get('retry-after'), ...codesOf(shed)]).toEqual([
      503,
      '1',
      'OVERLOADED',
    ]);
    expect((await server.get('/healthz')).status).toBe(200);

    for (const socket of sockets) socket.destroy();
    await vi.waitUntil(async () => (await inFlight()) === 0, { timeout: 5000 });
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
    await vi.waitUntil(async () => (await gauge(server, 'knightql_requests_in_flight')) === 2, {
      timeout: 9000,
    });

    await Promise.all(silent.map((socket) => socket.closed || once(socket, 'close')));
    await vi.waitUntil(async () => (await gauge(server, 'knightql_requests_in_flight')) === 0, {
      timeout: 40_000,
      interval: 500,
    });
  });

  it('that is abandoned still leaves its records, and frees its share', async () => {
    const server = await spawnServer();
    const request = rawPost('{ dialerCount(length: 3000000) { count } }');
    const socket = rawConnection(server, request + request);
    await vi.waitUntil(async () => (await gauge(server, 'knightql_requests_in_flight')) === 2);
    await sleep(50);
    socket.destroy();
    await vi.waitUntil(async () => (await gauge(server, 'knightql_requests_in_flight')) === 0, {
      timeout: 30_000,
    });
    expect(await server.records('status')).toEqual(Array(2).fill({ status: 'SUCCEEDED' }));
  });
});
