import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { FIXTURE_LINES } from '../support/fixtures.js';
import { exchange, postQuery } from '../support/raw-http.js';
import { startSharedServer } from '../support/server.js';

const shared = await startSharedServer({ lines: FIXTURE_LINES });

const MAP = '{ distanceMap(board: { size: 512 }, start: { name: "a1" }) { distances } }';
const accepting = (encoding: string) => ({ headers: { 'accept-encoding': encoding } });
const BROWSER = accepting('gzip, deflate, br, zstd');

type Exchange = Awaited<ReturnType<typeof exchange>>;

function expectSameInGzip(plain: Exchange, packed: Exchange) {
  expect([plain.status, plain.headers['content-encoding']]).toEqual([200, undefined]);
  expect([packed.status, packed.headers['content-encoding']]).toEqual([200, 'gzip']);
  expect(packed.headers['content-type']).toBe(plain.headers['content-type']);
  // No cache may give one client what was encoded for another.
  for (const { headers } of [plain, packed]) {
    expect(`${headers.vary} ${headers['cache-control']}`).toMatch(/accept-encoding|no-store/);
  }
  expect(packed.headers.vary).toBe('Origin, accept-encoding');
  expect(gunzipSync(packed.body).equals(plain.body)).toBe(true);
}

describe('compression', () => {
  it('shrinks a large answer', async () => {
    const { url } = shared;
    const [plain, packed] = [await postQuery(url, MAP), await postQuery(url, MAP, BROWSER)];
    expectSameInGzip(plain, packed);
    expect(packed.body.length).toBeLessThan(plain.body.length / 50);
  });

  it('leaves a small answer alone', async () => {
    const { url } = shared;
    const { body } = await postQuery(url, '{ dialerCount(length: 2) { count } }', BROWSER);
    expect(JSON.parse(String(body))).toEqual({ data: { dialerCount: { count: '20' } } });
  });

  it.each([
    ['*', 'gzip'],
    ['GZIP', 'gzip'],
    ['gzip;q=0', undefined],
    ['gzip;q=0.5, identity', undefined],
    ['br', undefined],
    ['', undefined],
  ])('answers Accept-Encoding %j with %s', async (accepted, chosen) => {
    const { url } = shared;
    const { status, headers } = await postQuery(url, MAP, accepting(accepted));
    expect([status, headers['content-encoding']]).toEqual([200, chosen]);
  });

  it.each(['/history.jsonl', '/history.csv', '/history.jsonl?since=2999-01-01'])(
    'covers %s',
    async (path) => {
      const { url } = shared;
      expectSameInGzip(await exchange(url + path), await exchange(url + path, BROWSER));
    },
  );

  it('covers the scripts and styles of the pages', async () => {
    const { url, get } = shared;
    const html = await (await get('/graphql', { accept: 'text/html' })).text();
    const paths = html.match(/\/assets\/[^"]+\.(js|css)/g)!;
    expect(paths.length).toBeGreaterThan(1);
    for (const path of paths)
      expectSameInGzip(await exchange(url + path), await exchange(url + path, BROWSER));
    expect((await exchange(`${url}/assets/missing.js`, BROWSER)).status).toBe(404);
  });
});
