import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { setEnvironmentData, Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ApiError } from '../../src/errors.js';
import { CanonicalText } from '../../src/history/format/canonical-json.js';
import { WorkerPool } from '../../src/service/pool/pool.js';
import { aliased } from '../support/client.js';
import { dialerCount, replay } from '../support/operations.js';
import { startTestServer } from '../support/server.js';
import { until } from '../support/until.js';

const questionOf = (kind: string) => ({ kind, text: CanonicalText.of({ length: 7 }), summary: '' });

function unrulyPool(timeoutMs: number) {
  const pool = new WorkerPool({ timeoutMs, workerFile: resolve('test/support/unruly-worker.js') });
  onTestFinished(() => pool.close());
  return async (kind: string) => (await pool.solve(questionOf(kind))).outcome.text.parse();
}

const ANSWER = { count: '1256', strategy: 'DOUBLING' };
const HEAVY = { length: 1e7 };

describe('the pool', () => {
  it.each(['exit', 'throw', 'hoard'])(
    'loses one computation to a worker that does "%s"',
    async (kind) => {
      const solve = unrulyPool(50_000);
      const [before, lost, ...after] = await Promise.all(
        ['DIALER_COUNT', kind, 'DIALER_COUNT', 'DIALER_COUNT'].map(solve),
      );
      expect(lost).toEqual({
        error: { code: 'INTERNAL_SERVER_ERROR', message: 'The solver failed unexpectedly.' },
      });
      expect([before, ...after, await solve('DIALER_COUNT')]).toEqual(Array(4).fill(ANSWER));
    },
  );

  it('stops a thread at the timeout, and charges the next task nothing for waiting', async () => {
    let ended = 0;
    const watch = (thread: Worker) => void thread.once('exit', () => ended++);
    process.on('worker', watch);
    onTestFinished(() => void process.off('worker', watch));

    const solve = unrulyPool(500);
    const outcomes = await Promise.all([...Array(8).fill('spin'), 'DIALER_COUNT'].map(solve));
    expect(outcomes.pop()).toEqual(ANSWER);
    expect(outcomes).toMatchObject(Array(8).fill({ error: { code: 'TIMEOUT' } }));
    // A thread that was abandoned but not terminated would spin for ever.
    await until(() => ended === 8);
  });
});

describe('a thread that is still loading', () => {
  /** Makes a pool with one endless computation. Its threads load only once `letLoad` is called. */
  async function loadingPool() {
    const gate = new Int32Array(new SharedArrayBuffer(8));
    setEnvironmentData('gate', gate);
    const workerFile = resolve('test/support/slow-loading-worker.js');
    const pool = new WorkerPool({ timeoutMs: 170_000, workerFile });
    const letLoad = () => {
      Atomics.store(gate, 0, 1);
      Atomics.notify(gate, 0);
    };
    onTestFinished(async () => {
      vi.useRealTimers();
      letLoad();
      await pool.close();
      setEnvironmentData('gate', undefined);
    });

    const terminate = vi.spyOn(Worker.prototype, 'terminate');
    const request = new AbortController();
    const ended = pool.solve(questionOf('spin'), { queueKey: 'a', signal: request.signal });
    await until(() => Atomics.load(gate, 1) > 0);
    return { pool, request, ended, terminate, letLoad };
  }

  it('is terminated only afterwards, when its computation is cancelled', async () => {
    const { request, ended, terminate, letLoad } = await loadingPool();
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    request.abort(new ApiError('CANCELLED', 'Nobody waits.'));
    await vi.runAllTimersAsync();
    vi.useRealTimers();
    expect(terminate).not.toHaveBeenCalled();

    letLoad();
    expect((await ended).outcome.error).toMatchObject({ code: 'CANCELLED' });
    expect(terminate).toHaveBeenCalled();
  });

  it('is terminated only afterwards, when the pool closes', async () => {
    const { pool, terminate, letLoad } = await loadingPool();
    const closed = pool.close();
    await setImmediate();
    expect(terminate).not.toHaveBeenCalled();

    letLoad();
    await closed;
    expect(terminate).toHaveBeenCalled();
  });

  it('leaves nothing waiting for it if it fails to load', async () => {
    const pool = new WorkerPool({ timeoutMs: 170_000, workerFile: resolve('no-such-worker.js') });
    // There are more questions than threads, so that some run on replacement threads.
    const outcomes = await Promise.all(
      Array.from({ length: 10 }, () => pool.solve(questionOf('DIALER_COUNT'))),
    );
    expect(outcomes).toMatchObject(
      Array(10).fill({ outcome: { error: { code: 'INTERNAL_SERVER_ERROR' } } }),
    );
    await pool.close();
  });
});

describe('the server', () => {
  it('answers small queries while a heavy one runs', async () => {
    const { ask, records, whenGauge } = await startTestServer({ timeoutMs: 170_000 });
    const heavy = ask(dialerCount('summary'), HEAVY);
    await whenGauge('requests_in_flight', 1);
    for (let i = 0; i < 3; i++)
      expect(await ask(dialerCount(), { length: 7 })).toEqual({ count: '1256' });
    expect((await heavy).summary).toMatch(/\(\d{7} digits\)/);
    expect((await records('input')).map(({ input }) => input.length)).toEqual([7, 7, 7, 1e7]);
  });

  it('records a timeout, and a replay that meets one has no outcome', async () => {
    const { refusal, records } = await startTestServer({ timeoutMs: 20 });
    const first = await refusal(dialerCount(), HEAVY);
    expect(first).toMatchObject({
      code: 'TIMEOUT',
      message: 'The computation was stopped after 20 ms. Ask a smaller question.',
    });
    const second = await refusal(replay(), { id: first.computationId });
    expect(second.code).toBe('TIMEOUT');
    expect(await records('id error { code } replayOf { id } replayOutcome')).toEqual([
      { id: first.computationId, error: { code: 'TIMEOUT' }, replayOf: null, replayOutcome: null },
      {
        id: second.computationId,
        error: { code: 'TIMEOUT' },
        replayOf: { id: first.computationId },
        replayOutcome: null,
      },
    ]);
  });

  it('answers 50 pages at once that each ask four small questions', async () => {
    const { query } = await startTestServer();
    const page = aliased(
      4,
      (row) => `shortestPath(
      board: { size: 100 }, start: { row: ${row}, col: 0 }, end: { name: "z99" }, traps: [{ name: "e5" }]
    ) { reachable }`,
    );
    const replies = await Promise.all(Array.from({ length: 50 }, () => query(page)));
    expect(replies.flatMap(({ data }) => Object.values(data))).toEqual(
      Array(200).fill({ reachable: true }),
    );
  });

  it('records a large question that times out with its canonical input', async () => {
    const { refusal, records } = await startTestServer({ timeoutMs: 1 });
    const trapMap = Array(1000).fill(`${'0'.repeat(999)}1`);
    const { code } = await refusal(
      'query ($trapMap: [String!]) { distanceMap(trapMap: $trapMap, start: { name: "a1" }) { summary } }',
      { trapMap },
    );
    expect([code, await records('inputSummary')]).toEqual([
      'TIMEOUT',
      [{ inputSummary: expect.stringContaining('1000x1000, 1000 traps') }],
    ]);
  });
});
