import { ok } from 'node:assert';
import { load, recordCount } from '../harness/load.js';
import { interleave } from '../harness/measure.js';
import { startKnightql } from '../harness/servers.js';
import { atLeast, type Suite } from '../harness/suite.js';
import { ONE_FIELD, type Workload } from '../harness/workloads.js';

const ROUNDS = 7;
const EXTENT = { duration: 3 };

const KEYED: Workload = {
  ...ONE_FIELD,
  headers: () => ({ 'idempotency-key': crypto.randomUUID() }),
};

export const retries: Suite = {
  name: 'retries',
  title: 'Idempotency keys',
  async run() {
    const server = await startKnightql();
    let answered = 0;
    const sampler = (workload: Workload) => async () => {
      const result = await load([server], EXTENT, workload);
      answered += result.answered;
      // This query also lets the requests in flight end before the next sample.
      ok((await recordCount(server)) >= answered, 'An answer has no record.');
      return result.perSecond;
    };
    const { plain, keyed } = await interleave('idempotency keys', ROUNDS, {
      plain: sampler(ONE_FIELD),
      keyed: sampler(KEYED),
    });
    await server.stop();

    const row = {
      work: 'Small paths, each with a new `Idempotency-Key`',
      baseline: 'Without',
      ...atLeast(0.8, keyed / plain),
    };
    return { rows: [row] };
  },
};
