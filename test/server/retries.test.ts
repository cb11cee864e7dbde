import { randomUUID } from 'node:crypto';
import { version } from 'uuid';
import { describe, expect, it } from 'vitest';
import { keyedRequestId } from '../../src/history/format/ids.js';
import { ChainWriter } from '../../src/history/write/chain-writer.js';
import { aliased, bearer, clientFor, type Reply } from '../support/client.js';
import { runCommand } from '../support/command.js';
import { openTestStore, sql } from '../support/database.js';
import { pendingRecordOf } from '../support/pending-records.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const shared = await startSharedServer();
const second = await startSharedServer({ database: shared.database });

const keyed = (key: string = randomUUID()) => ({ 'idempotency-key': key });
const bodyOf = ({ status, data, errors }: Reply) => ({ status, data, errors });

const COUNT =
  'query ($length: Int! = 3) { dialerCount(length: $length) { computationId durationMs count } }';
const MIXED = `{
  short: dialerCount(length: 3) { computationId durationMs summary count }
  long: dialerCount(length: 5000) { computationId durationMs count }
  path: shortestPath(start: { name: "a1" }, end: { name: "h8" }) { computationId path { name } }
  refused: dialerCount(length: -1) { count }
  wordy: shortestPath(trapMap: "S.?\\n..E") { moves }
}`;

describe('a request that is sent again with its Idempotency-Key', () => {
  it('gets the stored answers and refusals, from any server, and records nothing', async () => {
    const { query, records } = await shared.fromNow();
    const key = keyed();
    const first = await query(MIXED, {}, key);
    expect(first.errors).toHaveLength(2);

    for (const server of [shared, second]) {
      const { data, errors } = await server.query(MIXED, {}, key);
      expect(data).toEqual(first.data);
      expect(new Set(errors)).toEqual(new Set(first.errors));
    }
    expect(await records('id')).toHaveLength(5);
  });

  it('is the same request whatever the order of its variables, or the quotes on its key', async () => {
    const document =
      'query ($a: Int!, $b: Int!) { a: dialerCount(length: $a) { computationId } b: dialerCount(length: $b) { computationId } }';
    const first = await shared.query(document, { a: 1, b: 2 }, keyed('say "hi"'));
    const again = await shared.query(document, { b: 2, a: 1 }, keyed('"say \\"hi\\""'));
    expect(bodyOf(again)).toEqual(bodyOf(first));
  });

  it('makes one record when all its copies arrive at once, on two servers', async () => {
    const { records } = await shared.fromNow();
    const document = aliased(
      3,
      (index) => `dialerCount(length: ${1 + index}) { computationId durationMs }`,
    );
    const rounds = Array.from({ length: 10 }, async () => {
      const key = keyed();
      const copies = [shared, second, shared, second, shared, second];
      const replies = await Promise.all(copies.map(({ query }) => query(document, {}, key)));
      expect(replies[0]!.errors).toBeUndefined();
      for (const reply of replies) expect(bodyOf(reply)).toEqual(bodyOf(replies[0]!));
    });
    await Promise.all(rounds);

    expect(await records('id')).toHaveLength(30);
    expect(await shared.ask('{ verifyHistory { intact } }')).toEqual({ intact: true });
  });

  it('replays once', async () => {
    const { ask, query, refusal, records } = await shared.fromNow();
    const ids = [
      (await ask(COUNT)).computationId,
      (await refusal(COUNT, { length: -1 })).computationId,
    ];
    const document = 'mutation ($id: ID!) { replay(id: $id) { outcome replayed { id } } }';
    for (const id of ids) {
      const key = keyed();
      const first = await query(document, { id }, key);
      expect(first.data.replay.outcome).toBe('IDENTICAL');
      expect(bodyOf(await query(document, { id }, key))).toEqual(bodyOf(first));
    }
    expect(await records('id')).toHaveLength(4);
  });

  it('solves only the field that timed out, and pays the rate limit only for that', async () => {
    const hasty = await startTestServer({ timeoutMs: 1 });
    const document =
      '{ quick: dialerCount(length: 3) { computationId } slow: dialerCount(length: 2000000) { computationId } }';
    const key = keyed();
    const first = await hasty.query(document, {}, key);
    expect(first.errors![0].extensions.code).toBe('TIMEOUT');

    const { database } = hasty;
    const { query, records } = await startTestServer({
      database,
      rateLimit: 1,
      timeoutMs: 170_000,
    });
    const retry = await query(document, {}, key);
    expect(retry.errors).toBeUndefined();
    expect(retry.data.quick).toEqual(first.data.quick);
    expect((await query(COUNT)).status).toBe(429);
    for (const server of [{ query }, hasty]) {
      expect(bodyOf(await server.query(document, {}, key))).toEqual(bodyOf(retry));
    }
    expect(await records('status')).toEqual(
      ['SUCCEEDED', 'FAILED', 'SUCCEEDED'].map((status) => ({ status })),
    );
  });

  it('is answered with no allowance left, even while its first attempt runs or with a field skipped', async () => {
    const { query } = await startTestServer({ rateLimit: 2, timeoutMs: 170_000 });
    const document = `query ($more: Boolean!) {
      a: dialerCount(length: 200000) { computationId }
      b: dialerCount(length: 2) @include(if: $more) { count }
    }`;
    const key = keyed();
    const send = () => query(document, { more: false }, key).then(bodyOf);
    const [first, ...others] = await Promise.all([send(), send(), send()]);
    expect([(await query(COUNT)).status, (await query(COUNT)).status]).toEqual([200, 429]);

    expect(first).toMatchObject({ status: 200, errors: undefined });
    expect([...others, await send()]).toEqual([first, first, first]);
  });

  it('needs allowance for a field that has no record yet', async () => {
    const { query, database } = await startTestServer();
    const [document, key] = [aliased(3, 'dialerCount(length: 2) { count }'), keyed()];
    await query(document, {}, key);
    // The first attempt is made to look as if it had ended after one field.
    await sql(database, 'DELETE FROM computation WHERE sequence > 1');
    const statusUnder = async (rateLimit: number) =>
      (await (await startTestServer({ database, rateLimit })).query(document, {}, key)).status;
    expect([await statusUnder(1), await statusUnder(2)]).toEqual([429, 200]);
  });

  it('is new again once its record has been pruned', async () => {
    const { ask, database } = await startTestServer();
    const key = keyed();
    const first = await ask(COUNT, {}, key);
    await ask(COUNT);
    const prune = ['prune', '--database', database, '--before', '0d', '--discard'];
    expect((await runCommand(prune, { cwd: '.' })).status).toBe(0);

    expect((await ask(COUNT, { length: 4 }, key)).computationId).not.toBe(first.computationId);
  });
});

describe('an Idempotency-Key', () => {
  it('is refused with another request, which is not recorded', async () => {
    const { query, records } = await shared.fromNow();
    const key = keyed();
    await query(COUNT, { length: 3 }, key);
    for (const reply of [
      await query(COUNT, { length: 4 }, key),
      await query('{ other: dialerCount(length: 3) { count } }', {}, key),
    ]) {
      expect(reply.status).toBe(422);
      expect(reply.errors![0].extensions.code).toBe('IDEMPOTENCY_KEY_REUSED');
    }
    expect(await records('id')).toHaveLength(1);
  });

  it('goes to one of several requests that race for it', async () => {
    const { records } = await shared.fromNow();
    const rounds = Array.from({ length: 10 }, async () => {
      const key = keyed();
      const replies = await Promise.all(
        [shared, second, shared, second].map(({ query }, at) =>
          query(COUNT, { length: at + 1 }, key),
        ),
      );
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 422, 422, 422]);
    });
    await Promise.all(rounds);
    expect(await records('id')).toHaveLength(10);
  });

  it('belongs to its caller', async () => {
    const apiKeys = ['ann', 'bob'].map((name) => ({ name, role: 'client' as const, secret: name }));
    const { url } = await startTestServer({ apiKeys });
    for (const [length, { secret }] of apiKeys.entries()) {
      const { ask, records } = clientFor(url, { ...bearer(secret), ...keyed('same') });
      const { computationId } = await ask(COUNT, { length: length + 1 });
      expect(await records('id')).toEqual([{ id: computationId }]);
    }
  });

  it('gives a request an id that never changes, in its header and its record', async () => {
    const { query, records } = await shared.fromNow();
    // This is `printf '[null,"first move"]' | sha256sum`, with the version and variant bits set.
    const requestId = 'a511f062-e8c8-84b3-aa1c-ec8386da5ef5';
    const { headers } = await query(COUNT, {}, keyed('first move'));
    expect(headers.get('x-request-id')).toBe(requestId);
    expect(await records('request { requestId }')).toEqual([{ request: { requestId } }]);
    for (let key = 0; key < 64; key++) expect(version(keyedRequestId('ann', `${key}`))).toBe(8);
  });

  it('has 1 to 255 characters, not counting its quotes', async () => {
    const statusOf = async (key: string) => (await shared.query(COUNT, {}, keyed(key))).status;
    const keys = ['k', 'é'.repeat(255), `"${'k'.repeat(255)}"`, 'k'.repeat(256), '""', ''];
    expect(await Promise.all(keys.map(statusOf))).toEqual([200, 200, 200, 400, 400, 400]);
  });

  it('may be sent by a page of another origin', async () => {
    const { headers } = await fetch(`${shared.url}/graphql`, {
      method: 'OPTIONS',
      headers: {
        origin: 'http://localhost:5173',
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'content-type,idempotency-key',
      },
    });
    expect(headers.get('access-control-allow-headers')).toContain('idempotency-key');
  });
});

describe('the writer', () => {
  it('takes attempts until one is final, within a batch too, however long their errors', async () => {
    const writer = new ChainWriter(await openTestStore());
    const requestId = keyedRequestId(null, 'key');
    const error = { code: 'TIMEOUT', message: 'x'.repeat(999) };
    const timeout = pendingRecordOf({ requestId, status: 'FAILED', outcome: { error } });
    const answer = pendingRecordOf({ requestId });
    const taken = async (...records: (typeof answer)[]) =>
      (await writer.commit(records)).ids.map((id) => id !== null);

    expect(await taken(timeout, timeout)).toEqual([true, true]);
    expect(await taken(answer, answer, timeout)).toEqual([true, false, false]);
    expect(await taken(answer)).toEqual([false]);
  });
});
