import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, it } from 'vitest';
import { startSharedServer, startTestServer } from '../support/server.js';

const shared = await startSharedServer();

/** Sends any Host header to loopback. fetch would not let the header differ from the URL. */
async function statusForHost(url: string, host: string) {
  const [response] = await once(
    get(`${url}/healthz`, { headers: { host }, agent: false }),
    'response',
  );
  return response.resume().statusCode;
}

async function allowedOrigin(url: string, origin: string) {
  const response = await fetch(`${url}/graphql`, {
    method: 'OPTIONS',
    headers: {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    },
  });
  expect([response.status, response.headers.get('access-control-allow-headers')]).toEqual([
    204,
    'authorization',
  ]);
  return response.headers.get('access-control-allow-origin');
}

describe('the Host check', () => {
  it('admits only loopback names to a server with no keys', async () => {
    const { url } = shared;
    for (const host of [
      'localhost',
      'LOCALHOST:4000',
      '127.0.0.1:1',
      '[::1]:4000',
      'app.localhost',
    ]) {
      expect(await statusForHost(url, host), host).toBe(200);
    }
    for (const host of [
      'example.com',
      'localhost.example.com',
      '127.0.0.1.example.com',
      'example.com#localhost',
    ]) {
      expect(await statusForHost(url, host), host).toBe(403);
    }
  });

  it.each([{ public: true }, { apiKeys: [{ name: 'a', role: 'client', secret: 's' }] } as const])(
    'admits any well-formed name with %j',
    async (options) => {
      const { url } = await startTestServer(options);
      expect([await statusForHost(url, 'example.com'), await statusForHost(url, 'a b')]).toEqual([
        200, 400,
      ]);
    },
  );
});

describe('CORS', () => {
  it('allows local pages by default, with no key for the preflight', async () => {
    const { url, query } = await startTestServer({
      apiKeys: [{ name: 'a', role: 'client', secret: 's' }],
    });
    expect(await allowedOrigin(url, 'http://localhost:5173')).toBe('http://localhost:5173');
    expect(await allowedOrigin(url, 'http://localhost.example.com')).toBeNull();
    expect(await allowedOrigin(url, 'null')).toBeNull();

    const { status, headers } = await query(
      '{ __typename }',
      {},
      { origin: 'http://127.0.0.1:3000' },
    );
    expect([status, headers.get('access-control-allow-origin')]).toEqual([
      401,
      'http://127.0.0.1:3000',
    ]);
    expect(headers.get('access-control-expose-headers')).toContain('x-request-id');
  });

  it('allows the listed origins in their place', async () => {
    const { url } = await startTestServer({
      corsOrigins: ['https://App.example.com:443/', 'capacitor://localhost'],
    });
    expect(await allowedOrigin(url, 'capacitor://localhost')).toBe('capacitor://localhost');
    expect(await allowedOrigin(url, 'null')).toBeNull();
    expect(await allowedOrigin(url, 'https://app.example.com')).toBe('https://app.example.com');
    expect(await allowedOrigin(url, 'http://localhost:5173')).toBeNull();
  });
});

describe('security headers', () => {
  it('keep a page to its own files, and JSON from being taken for a page', async () => {
    const { get, query } = shared;
    const { headers } = await get('/graphql', { accept: 'text/html' });
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers.get('content-security-policy')).not.toContain('unsafe');
    expect((await query('{ __typename }')).headers.get('x-content-type-options')).toBe('nosniff');
  });
});
