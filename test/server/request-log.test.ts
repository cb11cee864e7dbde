import { describe, expect, it } from 'vitest';
import { SLOW_FIELD } from '../support/operations.js';
import { spawnServer } from '../support/program.js';

async function requestsLoggedBy({ child, exited }: Awaited<ReturnType<typeof spawnServer>>) {
  child.kill('SIGTERM');
  const lines = (await exited).stderr.trim().split('\n');
  return lines.map((line) => JSON.parse(line)).filter(({ path }) => path === '/graphql');
}

describe("a request's log line", () => {
  it('says whether all or some of its fields failed, and with which codes', async () => {
    const server = await spawnServer();
    for (const [a, b] of [
      [1, 2],
      [1, 0],
      [0, 1e9],
    ]) {
      await server.query(
        `{ a: dialerCount(length: ${a}) { count } b: dialerCount(length: ${b}) { count } }`,
      );
    }
    await server.query('{ __typename dialerCount(length: 0) { count } }');
    await server.query('{ computation(id: "none") { id } dialerCount(length: 0) { count } }');
    const lines = await requestsLoggedBy(server);
    expect(lines.map(({ status, failed, errorCodes }) => [status, failed, errorCodes])).toEqual([
      [200, undefined, undefined],
      [200, 'some', ['BAD_USER_INPUT']],
      [200, 'all', ['BAD_USER_INPUT', 'LIMIT_EXCEEDED']],
      [200, 'all', ['BAD_USER_INPUT']],
      [200, 'some', ['BAD_USER_INPUT']],
    ]);
  });

  it('has the status 499 if the client left first, and so do the metrics', async () => {
    const server = await spawnServer();
    const leaving = new AbortController();
    const abandoned = fetch(`${server.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query: `{ ${SLOW_FIELD} }` }),
      signal: leaving.signal,
    });
    await server.whenGauge('requests_in_flight', 1);
    leaving.abort();
    await expect(abandoned).rejects.toThrow();
    await server.whenGauge('requests_in_flight', 0);

    expect(await (await server.get('/metrics')).text()).toContain(
      'knightql_http_request_seconds_count{status="499"} 1\n',
    );
    expect(await requestsLoggedBy(server)).toMatchObject([{ msg: 'request', status: 499 }]);
  });
});
