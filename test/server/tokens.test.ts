import { writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { UnsecuredJWT } from 'jose';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { startServer } from '../../src/index.js';
import { aliased, bearer, clientFor } from '../support/client.js';
import { runCommand } from '../support/command.js';
import { temporaryFolder } from '../support/database.js';
import { fileOf } from '../support/fixtures.js';
import {
  AUDIENCE,
  inSeconds,
  issuerKey,
  jwksFile,
  signToken,
  startIssuer,
} from '../support/issuer.js';
import { computation, dialerCount, replay } from '../support/operations.js';
import { spawnServer } from '../support/program.js';
import { startSharedServer, startTestServer } from '../support/server.js';
import { until } from '../support/until.js';

const ISSUER = 'https://login.example.com/';
const SECRET = 'a shared secret of 32 bytes, no less';

const rsa = issuerKey('rsa', 'RS256');
const [curve, otherCurve, edwards] = [issuerKey('ec'), issuerKey('ec2'), issuerKey('ed', 'EdDSA')];

const folder = temporaryFolder(afterAll);
const signingKey = join(folder, 'signing.key');
await runCommand(['keygen', 'example.com/test', signingKey], { cwd: '.' });
const server = await startSharedServer({
  jwtKeys: jwksFile(folder, [rsa, curve, otherCurve, edwards]),
  jwtAudience: AUDIENCE,
  jwtIssuer: ISSUER,
  apiKeys: [
    { name: 'ann', role: 'client', secret: 'looks.like.a-token' },
    { name: 'audit', role: 'auditor', secret: 'audit-secret' },
  ],
  rateLimit: 5,
  signingKey,
});
const auditor = clientFor(server.url, bearer('audit-secret'));

const claims = (changes: Record<string, unknown> = {}) => ({ iss: ISSUER, sub: 'eve', ...changes });
const user = async (sub: string) => clientFor(server.url, bearer(await rsa.sign(claims({ sub }))));

/** Returns 200, or else the status with the code and the message. */
async function verdictOn(token: string, { query }: Pick<typeof server, 'query'> = server) {
  const { status, errors } = await query('{ __typename }', {}, bearer(token));
  return errors ? `${status} ${errors[0].extensions.code}: ${errors[0].message}` : status;
}

/** Moves the clock of this process, and so of its servers. */
const skipSeconds = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
afterEach(() => void vi.useRealTimers());

describe('a token', () => {
  it.each<[string, () => Promise<string>]>([
    ['by an RSA key', () => rsa.sign(claims())],
    ['by an elliptic curve key', () => curve.sign(claims())],
    ['by an Ed25519 key', () => edwards.sign(claims())],
    ['with no kid, if one key fits', () => signToken(rsa.privateKey, { alg: 'PS256' }, claims())],
    ['for several audiences', () => rsa.sign(claims({ aud: ['other', AUDIENCE] }))],
    ['from a clock that is a little ahead', () => rsa.sign(claims({ nbf: inSeconds(30) }))],
    ['with kilobytes of other claims', () => rsa.sign(claims({ groups: 'g'.repeat(8000) }))],
  ])('%s is accepted', async (_name, sign) => {
    expect(await verdictOn(await sign())).toBe(200);
  });

  const publicPem = Buffer.from(rsa.publicKey.export({ type: 'spki', format: 'pem' }));
  async function withOtherPayload() {
    const [header, , signature] = (await rsa.sign(claims())).split('.');
    const [, payload] = (await rsa.sign(claims({ sub: 'ann' }))).split('.');
    return `${header}.${payload}.${signature}`;
  }

  // prettier-ignore
  it.each<[string, () => Promise<string> | string, string]>([
    ['that has just expired', () => rsa.sign(claims({ exp: inSeconds(-1) })), 'has expired'],
    ['that expired long ago', () => rsa.sign(claims({ exp: 1 })), 'has expired'],
    ['that never expires', () => rsa.sign(claims({ exp: undefined })), 'has no "exp"'],
    ['whose expiry is text', () => rsa.sign(claims({ exp: 'never' })), '"exp" claim must be a number'],
    ['for tomorrow', () => rsa.sign(claims({ nbf: inSeconds(86_400) })), 'not valid yet'],
    ['for another audience', () => rsa.sign(claims({ aud: 'shop' })), 'another audience'],
    ['for no audience', () => rsa.sign(claims({ aud: undefined })), 'has no "aud"'],
    ['from another issuer', () => rsa.sign(claims({ iss: 'elsewhere' })), 'another issuer'],
    ['with no subject', () => rsa.sign(claims({ sub: undefined })), 'has no "sub"'],
    ...['', 7, 'x'.repeat(256), 'a\nb', 'a\0', '\ud800', 'a\u202eb'].map((sub): [string, () => Promise<string>, string] =>
      [`with the subject ${JSON.stringify(sub).slice(0, 12)}`, () => rsa.sign(claims({ sub })), '"sub" must be text']),
    ['that is unsigned', () => new UnsecuredJWT(claims({ aud: AUDIENCE, exp: inSeconds(60) })).encode(), 'is unsigned'],
    ['signed with the public key as a secret', () => signToken(publicPem, { alg: 'HS256', kid: 'rsa' }, claims()), 'wrong kind of key'],
    ['that names a key of another kind', () => signToken(curve.privateKey, { alg: 'ES256', kid: 'rsa' }, claims()), 'match none'],
    ['by an unknown key', () => issuerKey('new').sign(claims()), 'match none'],
    ['by an unknown key under a known name', () => issuerKey('ec').sign(claims()), 'signature is wrong'],
    ['with no kid, if two keys fit', () => signToken(curve.privateKey, { alg: 'ES256' }, claims()), 'needs a "kid"'],
    ['whose claims were swapped', withOtherPayload, 'signature is wrong'],
    ['that is malformed', () => 'a.b.c', 'is not valid'],
    ['that is no token', () => 'undefined', 'neither a JSON Web Token nor a key'],
  ])('%s is refused', async (_name, sign, reason) => {
    const token = await sign();
    const verdict = await verdictOn(token);
    expect(verdict).toMatch(/^401 UNAUTHENTICATED/);
    expect(verdict).toContain(reason);
    expect((await server.get('/history.jsonl', bearer(token))).status).toBe(401);
  });

  it('that was accepted is refused from the second in which it expires', async () => {
    const exp = inSeconds(100);
    const token = await rsa.sign(claims({ exp }));
    vi.setSystemTime(exp * 1000 - 1);
    expect(await verdictOn(token)).toBe(200);
    vi.setSystemTime(exp * 1000);
    expect(await verdictOn(token)).toContain('has expired');
  });
});

describe('the audience', () => {
  const jwtKeys = jwksFile(temporaryFolder(afterAll), [curve]);
  const verdictsOn = (audiences: unknown[], target: Pick<typeof server, 'query'>) =>
    Promise.all(audiences.map(async (aud) => verdictOn(await curve.sign(claims({ aud })), target)));
  const refused = expect.stringMatching(/^401 .* another audience/);

  it.each([
    ['a flag', { args: ['--jwt-keys', jwtKeys, '--jwt-audience', 'web,phone'] }],
    ['a variable', { env: { KNIGHTQL_JWT_KEYS: jwtKeys, KNIGHTQL_JWT_AUDIENCE: 'web, phone,' } }],
  ])('may be a list in %s', async (_name, options) => {
    const both = await spawnServer(options);
    expect(await verdictsOn(['web', 'phone', ['shop', 'phone']], both)).toEqual([200, 200, 200]);
    expect(await verdictsOn(['shop', 'web,phone', '', []], both)).toEqual(Array(4).fill(refused));
    await until(() => both.output.stdout.includes('users with a token for "web" or "phone"'));
  });

  it('may be a list in startServer', async () => {
    const both = await startTestServer({ jwtKeys, jwtAudience: ['web', 'phone'] });
    expect(await verdictsOn(['web', 'phone', 'shop'], both)).toEqual([200, 200, refused]);
  });

  it('is taken whole when startServer is given one string', async () => {
    const one = await startTestServer({ jwtKeys, jwtAudience: 'CN=web,O=shop' });
    expect(await verdictsOn(['CN=web,O=shop', 'CN=web'], one)).toEqual([200, refused]);
  });

  it('may not be an empty list', async () => {
    const args = ['--port', '0', '--jwt-keys', jwtKeys, '--jwt-audience', ' , '];
    expect(await runCommand(args)).toMatchObject({
      status: 2,
      stderr: 'knightql: --jwt-audience must name an audience, but is [].\n',
    });
  });
});

describe('the challenge', () => {
  const INVALID = 'Bearer error="invalid_token"';

  // prettier-ignore
  it.each<[string, () => Promise<Record<string, string>>, string | null]>([
    ['no credentials', async () => ({}), 'Bearer'],
    ['another scheme', async () => ({ authorization: 'Basic YTpi' }), 'Bearer'],
    ['an expired token', async () => bearer(await rsa.sign(claims({ exp: inSeconds(-1) }))), INVALID],
    ['a forged token', async () => bearer(await issuerKey('ec').sign(claims())), INVALID],
    ['a token with a bad subject', async () => bearer(await rsa.sign(claims({ sub: '' }))), INVALID],
    ['an unknown key', async () => bearer('wrong'), INVALID],
    ['a good token', async () => bearer(await rsa.sign(claims())), null],
  ])('for %s is the one that RFC 6750 asks for', async (_name, headersOf, challenge) => {
    const sent = await headersOf();
    for (const { headers } of [
      await server.query('{ __typename }', {}, sent),
      await server.get('/history.csv', sent),
    ]) {
      expect(headers.get('www-authenticate')).toBe(challenge);
    }
  });

  it('can be read by a page of another origin', async () => {
    const origin = 'http://localhost:5173';
    const { headers } = await server.query('{ __typename }', {}, { ...bearer('a.b.c'), origin });
    expect(headers.get('access-control-allow-origin')).toBe(origin);
    expect(headers.get('access-control-expose-headers')).toContain('www-authenticate');
  });
});

describe('a user', () => {
  it("reaches nothing of another's through any field, download or receipt", async () => {
    const [ann, bob] = [await user('ann'), await user('bob')];
    const key = clientFor(server.url, bearer('looks.like.a-token'));
    const dial = async (client: typeof ann, length: number): Promise<string> =>
      (await client.ask(dialerCount('computationId'), { length })).computationId;
    const id = await dial(ann, 77);
    const { replayed } = await ann.ask(replay('replayed { id }'), { id });
    const [keysId, bobsId] = [await dial(key, 77), await dial(bob, 3)];
    const [hers] = await ann.records('sequence inputHash receipt request { requestId caller }');
    expect(hers).toMatchObject({ receipt: expect.any(String), request: { caller: 'user:ann' } });
    expect(await key.records('id')).toEqual([{ id: keysId }]);

    for (const other of [id, replayed.id, keysId]) {
      expect(await bob.ask(computation('record receipt'), { id: other })).toBeNull();
      expect(await bob.ask('query ($id: ID!) { node(id: $id) { id } }', { id: other })).toBeNull();
      expect((await bob.refusal(replay(), { id: other })).code).toBe('NOT_FOUND');
    }

    const search = `query ($filter: HistoryFilter) {
      history(filter: $filter) { totalCount edges { node { id } } }
      historyStats(filter: $filter) { count }
      historyUsage(filter: $filter, groupBy: [DAY, CALLER]) { count }
    }`;
    for (const filter of [
      { caller: 'user:ann' },
      { requestId: hers.request.requestId },
      { inputHash: hers.inputHash },
      { replayOf: id },
      { minSequence: hers.sequence, maxSequence: hers.sequence },
    ]) {
      expect((await ann.ask(search, { filter })).totalCount).toBeGreaterThan(0);
      expect((await bob.query(search, { filter })).data).toEqual({
        history: { totalCount: 0, edges: [] },
        historyStats: [],
        historyUsage: [],
      });
      const parameters = new URLSearchParams(filter as never);
      expect(await (await bob.get(`/history.jsonl?${parameters}`)).text()).toBe('');
    }

    const { endCursor } = (await ann.ask('{ history(first: 1) { pageInfo { endCursor } } }'))
      .pageInfo;
    const page = 'query ($at: String) { history(after: $at) { edges { node { id } } } }';
    expect((await bob.ask(page, { at: endCursor })).edges).toEqual([]);

    const [his, ...more] = await bob.records('id record receipt replayOf { id }');
    expect([his.id, more]).toEqual([bobsId, []]);
    const downloads = ['jsonl', 'csv'].map(async (type) =>
      (await bob.get(`/history.${type}`)).text(),
    );
    const attested = Buffer.from(/^extra (.*)$/m.exec(his.receipt)![1]!, 'base64').toString();
    for (const text of [his.record, attested, ...(await Promise.all(downloads))]) {
      expect(text).toContain(bobsId);
      expect(text).not.toMatch(new RegExp(`user:ann|${id}|${replayed.id}|${keysId}`));
    }
  });

  it('is a client, whatever the token claims', async () => {
    const token = await rsa.sign(claims({ sub: 'audit', role: 'auditor' }));
    const { refusal, get, records } = clientFor(server.url, bearer(token));
    expect((await refusal('{ verifyHistory { intact } }')).code).toBe('FORBIDDEN');
    expect([(await get('/metrics')).status, await records('id')]).toEqual([403, []]);
  });

  it.each(['auth0|5f7c, "8ec7"', '=1+1', '🐴'.repeat(255)])(
    'may have any printable subject: %#',
    async (sub) => {
      await (await user(sub)).ask(dialerCount(), { length: 1 });
      const { records, get } = await user(sub);
      expect(await records('request { caller }')).toEqual([{ request: { caller: `user:${sub}` } }]);
      const download = fileOf(await (await get('/history.jsonl')).text());
      expect((await runCommand(['verify', '--file', download, '--partial'])).status).toBe(0);
    },
  );

  it('has a rate limit that is theirs alone, and that a new token does not renew', async () => {
    const dial = async (sub: string, jti: number) => {
      const token = await curve.sign(claims({ sub, jti }));
      return (await server.query(dialerCount(), { length: 1 }, bearer(token))).status;
    };
    for (let jti = 0; jti < 5; jti++) expect(await dial('busy', jti)).toBe(200);
    expect([await dial('busy', 5), await dial('calm', 0)]).toEqual([429, 200]);
  });

  it('is never told to wait more than a minute, though the clock is set back', async () => {
    const { query } = await user('patient');
    await query(aliased(5, 'dialerCount(length: 1) { count }'));
    skipSeconds(-3600);
    const { status, headers, errors } = await query(dialerCount(), { length: 1 });
    expect(status).toBe(429);
    expect(errors?.[0].extensions.retryAfterSeconds).toBe(Number(headers.get('retry-after')));
    expect(Number(headers.get('retry-after') ?? NaN)).toBeLessThanOrEqual(60);
  });

  it('shares one series of the metrics with all the others', async () => {
    const stairs = '{ staircaseCount(stairs: 3, steps: [1]) { count } }';
    for (const sub of ['one', 'two']) await (await user(sub)).ask(stairs);
    const metrics = await (await auditor.get('/metrics')).text();
    expect(metrics).toContain('{kind="STAIRCASE_COUNT",status="SUCCEEDED",caller="user:*"} 2');
    expect(metrics).not.toMatch(/user:[^*]/);
  });

  it('is the same on a second server, here one with a shared secret and no keys', async () => {
    await (await user('roamer')).ask(dialerCount(), { length: 1 });
    const { database } = server;
    const second = await startTestServer({ database, jwtSecret: SECRET, jwtAudience: AUDIENCE });
    const sign = (secret: string) =>
      signToken(Buffer.from(secret), { alg: 'HS256' }, { sub: 'roamer' });
    const roamer = clientFor(second.url, bearer(await sign(SECRET)));
    expect(await roamer.records('request { caller }')).toEqual([
      { request: { caller: 'user:roamer' } },
    ]);

    expect((await second.query('{ __typename }')).status).toBe(401);
    expect(await verdictOn(await sign(`${SECRET}!`), second)).toContain('signature is wrong');
    expect(await verdictOn(await rsa.sign(claims()), second)).toContain('wrong kind of key');
  });
});

describe('keys in a file', () => {
  it.each(['utf8', 'utf16le'] as const)('are read as Windows saves them, in %s', async (code) => {
    const text = JSON.stringify({ keys: [curve.jwk] }, null, 2).replaceAll('\n', '\r\n');
    const jwtKeys = fileOf(Buffer.from(`\ufeff${text}\r\n`, code));
    const local = await startTestServer({ jwtKeys, jwtAudience: AUDIENCE });
    expect(await verdictOn(await curve.sign(claims()), local)).toBe(200);
  });
});

describe('keys at an address', () => {
  const unavailable = expect.stringMatching(/^503 ISSUER_UNAVAILABLE/);
  const unknown = expect.stringMatching(/^401 .* match none/);
  const fail = (response: ServerResponse) => response.writeHead(500).end();

  /** Starts a server that has fetched `curve` and accepted a token of it, then stops the clock. */
  async function serverWithKeys() {
    skipSeconds(0);
    const issuer = await startIssuer([curve]);
    const remote = await startTestServer({ jwtKeys: issuer.url, jwtAudience: AUDIENCE });
    const sign = (key: typeof curve) => key.sign(claims({ exp: inSeconds(86_400) }));
    const token = await sign(curve);
    expect(await verdictOn(token, remote)).toBe(200);
    issuer.fetches = 0;
    return {
      issuer,
      /** Returns the verdict on the token that the server has seen before. */
      again: () => verdictOn(token, remote),
      /** Returns the verdict on a new token. One by an unknown key waits for any running fetch. */
      signedBy: async (key: typeof curve) => verdictOn(await sign(key), remote),
    };
  }

  it('rotate, and are a 503 while they cannot be fetched', async () => {
    const issuer = await startIssuer([curve]);
    issuer.answer = (response) => response.destroy();
    const remote = await startTestServer({ jwtKeys: issuer.url, jwtAudience: AUDIENCE });
    const tokens = await Promise.all([curve, otherCurve].map((key) => key.sign(claims())));
    const verdicts = async () => [
      await verdictOn(tokens[0]!, remote),
      await verdictOn(tokens[1]!, remote),
    ];

    for (issuer.answer of [
      issuer.answer,
      (response: ServerResponse) => response.writeHead(500).end(),
      (response: ServerResponse) => response.end('<html>'),
      (response: ServerResponse) => response.end('{}'),
    ]) {
      expect(await verdicts()).toEqual([unavailable, unavailable]);
      // An issuer that is down is asked once a second, however many tokens come.
      skipSeconds(1);
      issuer.fetches = 0;
      expect([await verdicts(), issuer.fetches]).toEqual([[unavailable, unavailable], 1]);
    }
    skipSeconds(1);

    // Tokens that name an unknown key do not each cost the issuer a request.
    Object.assign(issuer, { answer: issuer.publish, fetches: 0 });
    for (let i = 0; i < 3; i++) expect(await verdicts()).toEqual([200, unknown]);
    expect(issuer.fetches).toBe(1);

    // A new key is fetched when a token names it, and the old key's tokens then stop working.
    issuer.keys = [otherCurve];
    skipSeconds(31);
    expect(await verdicts()).toEqual([200, 200]);
    expect(await verdicts()).toEqual([unknown, 200]);
  });

  it('are fetched again after ten minutes, and a withdrawn key ends with that', async () => {
    const { issuer, again } = await serverWithKeys();
    issuer.keys = [otherCurve];
    skipSeconds(599);
    expect([await again(), await again(), issuer.fetches]).toEqual([200, 200, 0]);
    skipSeconds(1);
    await until(async () => (await again()) !== 200);
    expect([await again(), issuer.fetches]).toEqual([unknown, 1]);
  });

  it.each<[string, (response: ServerResponse) => unknown]>([
    ['hangs up', (response) => response.destroy()],
    ['answers 500', fail],
    ['answers with a page', (response) => response.end('<html>')],
  ])('are kept for an hour, and no longer, while the issuer %s', async (_name, answer) => {
    const { issuer, again, signedBy } = await serverWithKeys();
    issuer.answer = answer;
    for (const seconds of [600, 2999]) {
      skipSeconds(seconds);
      expect(await again()).toBe(200);
      // This may be a new key of the issuer's, so its user must not be signed out.
      expect(await signedBy(otherCurve)).toEqual(unavailable);
      expect([await again(), await signedBy(curve)]).toEqual([200, 200]);
      expect(await signedBy(issuerKey('ec'))).toContain('signature is wrong');
    }
    skipSeconds(1);
    expect([await again(), await signedBy(curve)]).toEqual([unavailable, unavailable]);

    issuer.answer = issuer.publish;
    skipSeconds(1);
    expect(await again()).toBe(200);
  });

  it('that are kept are asked for every 30 s, and replaced by the first that come', async () => {
    const { issuer, again, signedBy } = await serverWithKeys();
    issuer.answer = fail;
    for (const seconds of [600, 1, 28]) {
      skipSeconds(seconds);
      expect([await again(), await signedBy(edwards)]).toEqual([200, unavailable]);
    }
    expect(issuer.fetches).toBe(1);

    Object.assign(issuer, { answer: issuer.publish, keys: [otherCurve] });
    skipSeconds(1);
    expect([await signedBy(otherCurve), await again(), issuer.fetches]).toEqual([200, unknown, 2]);
  });

  it('are used without a wait while the issuer hangs', async () => {
    const { issuer, again, signedBy } = await serverWithKeys();
    const held: ServerResponse[] = [];
    issuer.answer = (response) => held.push(response);
    skipSeconds(600);
    expect(await again()).toBe(200);
    await until(() => held.length > 0);
    skipSeconds(60);
    expect([await again(), await signedBy(curve)]).toEqual([200, 200]);

    // The one fetch is still open, so none of those requests waited for it to time out.
    issuer.keys = [otherCurve];
    held.forEach(issuer.publish);
    expect([await signedBy(otherCurve), await again(), issuer.fetches]).toEqual([200, unknown, 1]);
  });

  it('are all withdrawn by an empty set', async () => {
    const { issuer, again, signedBy } = await serverWithKeys();
    issuer.keys = [];
    skipSeconds(600);
    const empty = expect.stringMatching(/^503 .* no public keys/);
    expect([await signedBy(edwards), await again()]).toEqual([empty, empty]);
    issuer.keys = [curve];
    skipSeconds(1);
    expect(await again()).toBe(200);
  });

  it('are not kept longer because the clock is set back', async () => {
    const { issuer, again } = await serverWithKeys();
    issuer.keys = [otherCurve];
    skipSeconds(-86_400);
    expect(await again()).toEqual(unknown);
  });

  it('may come with certificates, other members and keys of other kinds', async () => {
    const issuer = await startIssuer([]);
    const keys = [
      { kty: 'oct', k: 'AA' },
      { ...curve.jwk, pem: '-----BEGIN CERTIFICATE-----' },
    ];
    issuer.answer = (response) => response.end(JSON.stringify({ keys, jwks_uri: issuer.url }));
    const remote = await startTestServer({ jwtKeys: issuer.url, jwtAudience: AUDIENCE });
    expect(await verdictOn(await curve.sign(claims()), remote)).toBe(200);
  });

  /** Returns what a user is told, and what is logged at start, if the issuer gives this answer. */
  async function reportsOf(answer: (response: ServerResponse, url: string) => unknown) {
    const issuer = await startIssuer([curve]);
    issuer.answer = (response) => answer(response, issuer.url);
    const remote = await spawnServer({
      args: ['--jwt-keys', issuer.url, '--jwt-audience', AUDIENCE],
    });
    const logged = await until(() => /.*keys for tokens not fetched.*/.exec(remote.output.stderr));
    const { reason } = JSON.parse(String(logged)) as { reason: string };
    return { reason, verdict: await verdictOn(await curve.sign(claims()), remote) };
  }

  const json = (body: object) => (response: ServerResponse) => response.end(JSON.stringify(body));

  // prettier-ignore
  it.each<[string, (response: ServerResponse, url: string) => unknown]>([
    ['an OpenID discovery document', (response, url) => json({ issuer: ISSUER, jwks_uri: url })(response)],
    ['X.509 certificates', json({ a1: '-----BEGIN CERTIFICATE-----\nMIID\n-----END CERTIFICATE-----\n' })],
    ['no public keys', json({ keys: [] })],
    ['no public keys', json({ keys: [curve.privateKey.export({ format: 'jwk' })] })],
    ['not a JWKS', (response) => response.end('<html>')],
    ['status 404', (response) => response.writeHead(404).end()],
    ['status 302', (response, url) => response.writeHead(302, { location: url }).end()],
  ])('name the cause in the log and the error: %s', async (cause, answer) => {
    const { reason, verdict } = await reportsOf(answer);
    expect(reason).toContain(cause);
    expect(verdict).toEqual(unavailable);
    expect(verdict).toContain(cause);
    expect(verdict).not.toContain('Try again');
  });

  it.each<[string, (response: ServerResponse) => unknown]>([
    ['status 500', fail],
    ['status 429', (response) => response.writeHead(429).end()],
    ['other side closed', (response) => response.socket?.end()],
  ])(
    'are worth another try after an outage, which only the log explains: %s',
    async (cause, answer) => {
      const { reason, verdict } = await reportsOf(answer);
      expect(reason).toContain(cause);
      expect(verdict).toMatch(/^503 ISSUER_UNAVAILABLE: .* Try again shortly\.$/);
      expect(verdict).not.toContain(cause);
    },
  );
});

describe('a start is refused', () => {
  const start = (options: object) =>
    startServer({ port: 0, database: join(folder, 'unused'), jwtAudience: AUDIENCE, ...options });

  it('for a public key that is given as the secret', async () => {
    const jwtSecret = rsa.publicKey.export({ type: 'spki', format: 'pem' });
    await expect(start({ jwtSecret })).rejects.toThrow(/is a PEM key, not a secret/);
  });

  it.each([[[]], [''], [['web', '']], [7]])('for the audience %j', async (jwtAudience) => {
    await expect(start({ jwtAudience, jwtSecret: SECRET })).rejects.toThrow(/^jwtAudience must/);
  });

  it("for a key with a user's name", async () => {
    const apiKeys = [{ name: 'user:ann', role: 'auditor', secret: 's' }];
    await expect(start({ apiKeys, jwtSecret: SECRET })).rejects.toThrow(/"user:" in key 1/);
  });

  it.each([
    ['-----BEGIN PUBLIC KEY-----', /: it is not a JWKS/],
    [JSON.stringify(rsa.jwk), /: it is not a JWKS/],
    ['{"keys":[]}', /must hold public keys/],
    [
      JSON.stringify({ keys: [curve.privateKey.export({ format: 'jwk' })] }),
      /must hold public keys/,
    ],
    [undefined, /no such file/],
  ])('for a file that holds no public keys: %#', async (text, reason) => {
    const jwtKeys = join(temporaryFolder(), 'jwks.json');
    if (text !== undefined) writeFileSync(jwtKeys, text);
    await expect(start({ jwtKeys })).rejects.toThrow(reason);
  });
});
