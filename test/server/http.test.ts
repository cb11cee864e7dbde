import { describe, expect, it } from 'vitest';
import { sql } from '../support/database.js';
import { dialerCount } from '../support/operations.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const shared = await startSharedServer();

const DIAL = '{ dialerCount(length: 2) { count } }';
const errorOf = async (response: Response) => ({
  status: response.status,
  code: ((await response.json()) as any).errors[0].extensions.code,
});

describe('/graphql', () => {
  it('answers a broken or oversized body in the shape of a GraphQL error', async () => {
    const { post, url } = shared;
    for (const body of [
      '{"query":',
      '',
      '7',
      '{"query":7}',
      '{"__proto__":{}}',
      { extensions: { persistedQuery: { version: 1, sha256Hash: { toString: 1 } } } },
      [{ query: DIAL }],
    ]) {
      expect(await post(body)).toMatchObject({
        status: 400,
        errors: [{ extensions: { code: 'BAD_REQUEST' } }],
      });
    }
    expect(
      await post({ query: DIAL, variables: { padding: 'x'.repeat(8 * 2 ** 20) } }),
    ).toMatchObject({
      status: 413,
      errors: [
        {
          message: 'A request body may have at most 8 MiB.',
          extensions: { code: 'LIMIT_EXCEEDED' },
        },
      ],
    });
    const form = await fetch(`${url}/graphql`, {
      method: 'POST',
      body: new URLSearchParams({ query: DIAL }),
    });
    expect(await errorOf(form)).toEqual({ status: 415, code: 'BAD_REQUEST' });
  });

  it('lets a client that is still sending read why it was refused', async () => {
    const { post } = shared;
    const body = 'x'.repeat(30e6);
    for (let attempt = 0; attempt < 5; attempt++) {
      const { status, headers } = await post(body);
      expect(status).toBe(413);
      expect(headers.get('connection')).not.toBe('close');
    }
  });

  it('takes a GET only with a header that another site could not send', async () => {
    const { url, records } = await shared.fromNow();
    const address = `${url}/graphql?${new URLSearchParams({ query: DIAL })}`;
    expect(await errorOf(await fetch(address))).toEqual({ status: 400, code: 'BAD_REQUEST' });
    expect(await records('id')).toEqual([]);
    const allowed = await fetch(address, { headers: { 'apollo-require-preflight': 'true' } });
    expect(await allowed.json()).toEqual({ data: { dialerCount: { count: '20' } } });
  });

  it.each(['/', '/graphql', '/graphql/'])(
    'serves a browser %s from its own files',
    async (path) => {
      const { url } = shared;
      const html = await (await fetch(url + path, { headers: { accept: 'text/html' } })).text();
      const sources = [...html.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(
        (match) => match[1]!,
      );
      expect(sources).toContainEqual(expect.stringMatching(/\.js$/));
      for (const source of sources) {
        expect(new URL(source, `${url}/knight${path}`).href).toContain(`${url}/knight/assets/`);
        const asset = await fetch(new URL(source, url + path));
        expect([asset.status, (await asset.text()).length > 0]).toEqual([200, true]);
      }
    },
  );

  it('sends no answer, SQL or path when the record cannot be stored', async () => {
    const { query, get, database } = await startTestServer();
    await sql(database, 'ALTER TABLE computation RENAME TO elsewhere');
    expect([(await get('/healthz')).status, (await get('/livez')).status]).toEqual([503, 200]);
    const { data, errors } = await query(dialerCount(), { length: 2 });
    expect(data).toEqual({ dialerCount: null });
    expect(errors!.map(({ message, extensions }) => ({ message, extensions }))).toEqual([
      {
        message:
          'The history is unavailable, and nothing is answered without it. Try again shortly.',
        extensions: { code: 'STORAGE_UNAVAILABLE', retryAfterSeconds: 1 },
      },
    ]);
  });
});

describe('other routes', () => {
  it('/healthz passes', async () => {
    const { url } = shared;
    expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: 'ok' });
  });

  it('an unknown or malformed path is a client error', async () => {
    const { url } = shared;
    expect(await errorOf(await fetch(`${url}/nowhere`))).toEqual({
      status: 404,
      code: 'NOT_FOUND',
    });
    expect(await errorOf(await fetch(`${url}/assets/%zz`))).toEqual({
      status: 400,
      code: 'BAD_REQUEST',
    });
  });
});
