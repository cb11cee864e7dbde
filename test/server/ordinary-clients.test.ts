import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bearer } from '../support/client.js';
import { exchange, postQuery } from '../support/raw-http.js';
import { startSharedServer } from '../support/server.js';

const DIAL = '{ dialerCount(length: 2) { count } }';
const ANSWER = { data: { dialerCount: { count: '20' } } };
const JSON_BODY = { 'content-type': 'application/json' };

const shared = await startSharedServer();
const withKey = await startSharedServer({ apiKeys: [{ name: 'a', role: 'client', secret: 's' }] });

describe('a request', () => {
  it.each(['/graphql', '/graphql/'])('to %s may leave its parameters empty', async (path) => {
    const { url, get, records } = await shared.fromNow();
    const parameters = { query: DIAL, operationName: '', variables: '', extensions: '' };
    const responses = [
      await fetch(url + path, {
        method: 'POST',
        headers: JSON_BODY,
        body: JSON.stringify(parameters),
      }),
      await get(`${path}?${new URLSearchParams(parameters)}`, { 'apollo-require-preflight': '1' }),
    ];
    for (const response of responses) expect(await response.json()).toEqual(ANSWER);
    expect(await records('request { document operationName }')).toEqual(
      Array(2).fill({ request: { document: DIAL, operationName: null } }),
    );
  });

  it('to /graphql/ needs the key too', async () => {
    const { url } = withKey;
    const body = JSON.stringify({ query: DIAL });
    expect(
      (await fetch(`${url}/graphql/`, { method: 'POST', headers: JSON_BODY, body })).status,
    ).toBe(401);
  });

  it.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
  ])('in %s gets 415', async (encoding, compress) => {
    const { url } = shared;
    const { status, body } = await exchange(
      `${url}/graphql`,
      { method: 'POST', headers: { ...JSON_BODY, 'content-encoding': encoding } },
      compress(JSON.stringify({ query: DIAL })),
    );
    expect(status).toBe(415);
    expect(JSON.parse(String(body)).errors).toEqual([
      {
        message: `Content-Encoding "${encoding}" is not supported. Send the body uncompressed.`,
        extensions: { code: 'BAD_REQUEST' },
      },
    ]);
  });

  it('with Content-Encoding identity is read as it is', async () => {
    const { query } = shared;
    expect(await query(DIAL, {}, { 'content-encoding': 'identity' })).toMatchObject(ANSWER);
  });

  it("leaves its connection open for longer than a load balancer's 60 s", async () => {
    const { url } = shared;
    expect((await postQuery(url, DIAL)).headers['keep-alive']).toBe('timeout=72');
  });
});

describe('a refusal made outside Apollo', () => {
  it.each([
    ['application/graphql-response+json', 'application/graphql-response+json'],
    [
      'application/graphql-response+json,application/json;q=0.9',
      'application/graphql-response+json',
    ],
    ['application/json, application/graphql-response+json;q=0.5', 'application/json'],
    ['application/json', 'application/json'],
    ['*/*', 'application/json'],
    ['text/csv', 'application/json'],
  ])('answers Accept: %s with %s', async (accept, type) => {
    const { post, get } = withKey;
    const keyed = { accept, ...bearer('s') };
    const responses = [
      await post({ query: DIAL }, { accept }),
      await post('{"query":', keyed),
      await post({ query: '{a'.repeat(1000) }, keyed),
      await post({ query: DIAL }, { ...keyed, 'content-encoding': 'gzip' }),
      await get('/metrics', keyed),
      await get('/nowhere', keyed),
      await get('/assets/%zz', keyed),
    ];
    expect(responses.map(({ status, headers }) => [status, headers.get('content-type')])).toEqual(
      [401, 400, 400, 415, 403, 404, 400].map((status) => [status, `${type}; charset=utf-8`]),
    );
  });
});
