import { ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { duration } from '../harness/format.js';
import { interleave, percentile } from '../harness/measure.js';
import { ask, post, type Server, startKnightql } from '../harness/servers.js';
import { SMALL_QUERY, smallQuestion } from '../harness/small-query.js';
import { type Row, type Suite, within } from '../harness/suite.js';

const ROUNDS = 7;
const PAUSE_MS = 10;
const IDLE_MS = 3000;

/** Sends a small query every 10 ms until `work` ends, whether or not the last has been answered. */
export async function tailLatencyDuring(server: Server, work: Promise<unknown>): Promise<number> {
  let isWorking = true;
  const ended = work.finally(() => (isWorking = false));
  const latencies: Promise<number>[] = [];
  while (isWorking) {
    const sentAt = performance.now();
    latencies.push(
      ask(server, SMALL_QUERY, smallQuestion()).then(() => performance.now() - sentAt),
    );
    await Promise.race([sleep(PAUSE_MS), ended]);
  }
  await ended;
  return percentile(await Promise.all(latencies), 0.99);
}

/** Compares the 99th percentile during `work` with that of the server left alone. */
export async function latencyRow(
  server: Server,
  during: string,
  rounds: number,
  work: () => Promise<unknown>,
): Promise<Row> {
  const { busy, idle } = await interleave(during, rounds, {
    idle: () => tailLatencyDuring(server, sleep(IDLE_MS)),
    busy: () => tailLatencyDuring(server, work()),
  });
  return {
    work: `Small queries during ${during}`,
    measured: duration(busy),
    baseline: 'The server otherwise idle',
    baselineMeasured: duration(idle),
    ratio: busy / idle,
  };
}

/** Counts the bytes and keeps none, so that this process is not what delays the small queries. */
export async function drain(response: Response): Promise<number> {
  let bytes = 0;
  for await (const chunk of response.body!) bytes += chunk.length;
  return bytes;
}

export const latency: Suite = {
  name: 'latency',
  title: 'Latency, 99th percentile',
  async run() {
    const server = await startKnightql();
    let length = 1e7;
    const row = await latencyRow(server, 'a count at length 10⁷', ROUNDS, async () => {
      // A new length each time, so that each answer is compressed and stored afresh.
      const bytes = await drain(
        await post(server, `{ dialerCount(length: ${length--}) { count } }`),
      );
      ok(bytes > 3_500_000, 'The long count was not answered.');
    });
    await server.stop();
    return { rows: [{ ...row, ...within(5, row.ratio) }] };
  },
};
