import { ok } from 'node:assert';
import { drain, latencyRow } from '../harness/latency.js';
import { post, startKnightql } from '../harness/servers.js';
import { type Suite, within } from '../harness/suite.js';

const ROUNDS = 7;

export const latency: Suite = {
  name: 'latency',
  title: 'Latency, 99th percentile',
  async run() {
    const server = await startKnightql();
    let length = 1e7;
    const row = await latencyRow(server, 'a count at length 10⁷', ROUNDS, async () => {
      // The length changes each time, so that each answer is compressed and stored afresh.
      const bytes = await drain(
        await post(server, `{ dialerCount(length: ${length--}) { count } }`),
      );
      ok(bytes > 3_500_000, 'The long count was not answered.');
    });
    await server.stop();
    return { rows: [{ ...row, ...within(5, row.ratio) }] };
  },
};
