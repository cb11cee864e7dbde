import type { ServerResponse } from 'node:http';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/admission/limits.js';
import { aliased, bearer, clientFor } from '../support/client.js';
import { AUDIENCE, issuerKey, startIssuer } from '../support/issuer.js';
import { dialerCount, SLOW_FIELD } from '../support/operations.js';
import { spawnServer } from '../support/program.js';
import { rawConnection, rawPost, unfinishedPost } from '../support/sockets.js';
import { until } from '../support/until.js';

const key = issuerKey('one');
const tokenOf = (sub: string | number) => key.sign({ sub: String(sub) });
const tokensOf = (count: number) =>
  Promise.all(Array.from({ length: count }, (_, index) => tokenOf(index)));

async function serverWithUsers(issuer?: { url: string }) {
  const server = await spawnServer({
    args: ['--jwt-keys', (issuer ?? (await startIssuer([key]))).url, '--jwt-audience', AUDIENCE],
    env: { KNIGHTQL_API_KEYS: 'audit:auditor:a' },
  });
  const as = async (sub: string) => clientFor(server.url, bearer(await tokenOf(sub)));
  return { server, as, auditor: clientFor(server.url, bearer('a')) };
}

describe('with users', () => {
  it("one who fills the queue does not hold up another's question", async () => {
    const { server, as, auditor } = await serverWithUsers();
    const heavy = await tokenOf('heavy');
    for (const fields of [100, 28])
      rawConnection(server, rawPost(aliased(fields, SLOW_FIELD), heavy));
    await auditor.whenGauge('solver_queue_depth', (waiting) => waiting > 100);
    await (await as('light')).ask(dialerCount(), { length: 9, strategy: 'BACKTRACK' });
    expect((await auditor.ask('{ history { totalCount } }')).totalCount).toBeLessThan(64);
  });

  it('the bound on requests holds for all of them together', async () => {
    const { server, as, auditor } = await serverWithUsers();
    const tokens = await tokensOf(LIMITS.server.requests);
    const sockets = tokens.map((token) => unfinishedPost(server, token));
    await auditor.whenGauge('requests_in_flight', LIMITS.server.requests);
    const late = await as('late');
    expect((await late.refusal('{ __typename }')).code).toBe('OVERLOADED');

    for (const socket of sockets) socket.destroy();
    await auditor.whenGauge('requests_in_flight', 0);
    expect(await late.ask('{ __typename }')).toBe('Query');
  });

  it('a silent issuer holds up few requests and no key, and those that hang up leave nothing', async () => {
    const issuer = await startIssuer([key]);
    const held: ServerResponse[] = [];
    issuer.answer = (response) => held.push(response);
    const { server, as, auditor } = await serverWithUsers(issuer);
    const token = await tokenOf('flood');
    const waiting = await as('waiting');
    expect(await waiting.query('{ __typename }')).toMatchObject({
      status: 503,
      errors: [{ extensions: { code: 'ISSUER_UNAVAILABLE' } }],
    });
    await until(() => server.output.stderr.includes('keys for tokens not fetched'));

    // After a failure the server refuses at once for a while, so the flood awaits its next fetch.
    const fetches = held.length;
    const nextFetch = until(() => held.length > fetches);
    while (held.length === fetches)
      await Promise.race([nextFetch, waiting.query('{ __typename }')]);
    const post = rawPost('{ dialerCount(length: 2) { count } }', token);
    const flood = rawConnection(server, post.repeat(LIMITS.server.requests + 1));
    await until(() => server.output.stderr.includes('tokens are being checked'));
    expect(await auditor.ask('{ __typename }')).toBe('Query');

    flood.resetAndDestroy();
    await auditor.ask('{ __typename }');
    issuer.answer = issuer.publish;
    held.forEach(issuer.publish);
    await until(async () => (await waiting.query('{ __typename }')).status === 200);
    await auditor.whenGauge('requests_in_flight', 0);
    server.child.kill('SIGTERM');
    expect((await server.exited).status).toBe(0);
  });
});
