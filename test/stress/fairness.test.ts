import { describe, expect, it, vi } from 'vitest';
import { LIMITS } from '../../src/admission/limits.js';
import { aliased, bearer, clientFor } from '../support/client.js';
import { dialerCount, replay, shortestPath, SLOW_FIELD } from '../support/operations.js';
import { knightql, spawnServer } from '../support/program.js';
import { postHead, rawConnection, rawPost, unfinishedPost } from '../support/sockets.js';

const DIAL = 'dialerCount(length: 2) { count }';
/** This question is not cheap, so it needs a thread, but it is over in a moment. */
const LIGHT = '{ dialerCount(length: 9, strategy: BACKTRACK) { computationId } }';

async function serverWithKeys(env: Record<string, string> = {}) {
  const KNIGHTQL_API_KEYS = 'heavy:client:h,light:client:l,audit:auditor:a';
  const server = await spawnServer({ env: { KNIGHTQL_API_KEYS, ...env } });
  const as = (secret: string) => clientFor(server.url, bearer(secret));
  return { server, heavy: as('h'), light: as('l'), auditor: as('a') };
}

describe('while one key has a long queue', () => {
  it("another's question is not refused, and goes ahead of the backlog", async () => {
    const { heavy, light, auditor } = await serverWithKeys();
    for (const fields of [100, 28]) rawConnection(heavy, rawPost(aliased(fields, SLOW_FIELD), 'h'));
    await auditor.whenGauge('solver_queue_depth', (waiting) => waiting > 100);
    await light.ask(LIGHT);
    const solved = await auditor.ask('{ history(filter: { status: SUCCEEDED }) { totalCount } }');
    expect(solved.totalCount).toBeLessThan(64);
  });
});

describe('with no keys', () => {
  it('requests take turns', async () => {
    const server = await spawnServer();
    rawConnection(server, rawPost(aliased(100, SLOW_FIELD)));
    await server.whenGauge('solver_queue_depth', (waiting) => waiting > 80);
    await server.ask(LIGHT);
    expect((await server.ask('{ history { totalCount } }')).totalCount).toBeLessThan(50);
  });
});

describe('a key that holds', () => {
  it('every place with unfinished bodies keeps out only itself', async () => {
    const { heavy, light, auditor } = await serverWithKeys();
    for (let i = 0; i < LIMITS.server.requests; i++) unfinishedPost(heavy, 'h');
    await auditor.whenGauge('requests_in_flight', LIMITS.server.requests);
    expect((await heavy.refusal(`{ ${DIAL} }`)).code).toBe('OVERLOADED');
    expect(await light.ask(`{ ${DIAL} }`)).toEqual({ count: '20' });
  });

  it('the memory with paused uploads keeps out only itself', async () => {
    const { heavy, light } = await serverWithKeys();
    const large = {
      start: { name: 'a1' },
      end: { name: 'b3' },
      trapMap: Array(1000).fill('.'.repeat(1000)),
    };
    const upload = () =>
      new Promise((sent) => rawConnection(heavy, postHead(8e6, 'h')).write(' '.repeat(1e6), sent));
    // Most uploads start at once, since the server drops one that is silent for some seconds.
    await Promise.all(Array.from({ length: LIMITS.request.budgetBytes / 1e6 - 8 }, upload));
    const isRefused = async () => {
      await upload();
      return (await heavy.query(shortestPath(), large)).status === 503;
    };
    await vi.waitUntil(isRefused, { timeout: 30_000, interval: 1 });
    expect(await light.ask(shortestPath(), large)).toEqual({ moves: 1 });
  });
});

describe('the rate limit', () => {
  it("counts each key's records, and refuses past it with 429 and no record", async () => {
    const { heavy, light, auditor } = await serverWithKeys({ KNIGHTQL_RATE_LIMIT: '5' });
    const { data } = await heavy.query(aliased(3, 'dialerCount(length: 2) { computationId }'));

    const refused = await heavy.query(aliased(3, DIAL));
    expect(refused).toMatchObject({
      status: 429,
      errors: [
        {
          message: expect.stringMatching(
            /^You may make 5 records a minute. Try again in \d+ second/,
          ),
          extensions: { code: 'RATE_LIMITED' },
        },
      ],
    });
    expect(refused.headers.get('retry-after')).toMatch(/^([1-9]|[1-5]\d|60)$/);

    await heavy.ask(replay(), { id: data.a0.computationId });
    await heavy.ask(`{ ${DIAL} }`);
    expect((await heavy.refusal(`{ ${DIAL} }`)).code).toBe('RATE_LIMITED');
    expect(await heavy.records('id')).toHaveLength(5);
    await light.query(`mutation ${aliased(5, 'replay(id: "unknown") { outcome }')}`);
    await light.query(aliased(5, 'dialerCount(length: 2) @skip(if: true) { count }'));
    expect((await light.query(aliased(5, DIAL))).errors).toBeUndefined();
    expect((await auditor.refusal(aliased(6, DIAL))).message).toMatch(/alone would make 6/);
  });

  it('must be a whole number', async () => {
    expect(await knightql(['--port', '0', '--rate-limit', '1.5'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/--rate-limit must be a whole number/),
    });
  });
});

describe('the caller', () => {
  it('is named in the log and in the metrics', async () => {
    const { server, light, auditor } = await serverWithKeys();
    await light.ask(dialerCount(), { length: 2 });
    await light.refusal('{ verifyHistory { intact } }');
    const metrics = await (await auditor.get('/metrics')).text();
    const series = 'knightql_computations_total{kind="DIALER_COUNT",status="SUCCEEDED",caller=';
    expect(metrics).toContain(`${series}"light"} 1`);
    expect(metrics).toContain(`${series}"heavy"} 0`);

    server.child.kill('SIGTERM');
    const lines = (await server.exited).stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.slice(1, -1).map(({ msg, caller }) => `${msg}: ${caller}`)).toEqual([
      'request: light',
      'request refused: light',
      'request: light',
      'request: audit',
    ]);
  });
});
