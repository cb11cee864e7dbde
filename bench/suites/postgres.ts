import { ok } from 'node:assert';
import { createDatabase, startCluster } from '../../test/support/cluster.js';
import { duration, figure } from '../harness/format.js';
import { load } from '../harness/load.js';
import { interleave } from '../harness/measure.js';
import { ask, type Server, startKnightql } from '../harness/servers.js';
import { atLeast, type Row, type Suite } from '../harness/suite.js';

const ROUNDS = 7;
const EXTENT = { duration: 4 };

/** Reads the mean size and lock time of a batch from the server's own metrics. */
async function meanBatch(server: Server): Promise<{ lockedMs: number; records: number }> {
  const metrics = await (await fetch(new URL('/metrics', server.url))).text();
  const sum = (name: string) =>
    [...metrics.matchAll(new RegExp(`^${name}\\S* (\\S+)`, 'gm'))].reduce(
      (total, [, value]) => total + Number(value),
      0,
    );
  const commits = sum('knightql_commit_seconds_count');
  return {
    lockedMs: (1000 * sum('knightql_commit_seconds_sum')) / commits,
    records: sum('knightql_computations_total') / commits,
  };
}

async function measure(cluster: string): Promise<Row[]> {
  const shared = await createDatabase(cluster);
  const setups = {
    sqlite: [await startKnightql()],
    one: [await startKnightql(await createDatabase(cluster))],
    two: await Promise.all([startKnightql(shared), startKnightql(shared)]),
  };
  const answered = { sqlite: 0, one: 0, two: 0 };
  const sampler = (name: keyof typeof setups) => async () => {
    const result = await load(setups[name], EXTENT);
    answered[name] += result.answered;
    return result.perSecond;
  };
  const rates = await interleave('requests over HTTP', ROUNDS, {
    sqlite: sampler('sqlite'),
    one: sampler('one'),
    two: sampler('two'),
  });
  const batch = await meanBatch(setups.one[0]!);

  for (const name of ['one', 'two'] as const) {
    const { verifyHistory } = await ask<{ verifyHistory: { intact: boolean; checked: number } }>(
      setups[name][0]!,
      '{ verifyHistory { intact checked } }',
    );
    ok(
      verifyHistory.intact && verifyHistory.checked >= answered[name],
      'The chain lacks an answer.',
    );
  }
  await Promise.all(
    Object.values(setups).flatMap((servers) => servers.map((server) => server.stop())),
  );

  const row = (work: string, rate: number): Row => ({
    work,
    baseline: 'SQLite',
    ratio: rate / rates.sqlite,
  });
  const held = `${figure(batch.records)} records hold the lock for ${duration(batch.lockedMs)}`;
  return [
    { ...row('One server', rates.one), ...atLeast(0.6, rates.one / rates.sqlite) },
    row('Two servers', rates.two),
    row(`**Estimate** of one chain's ceiling: ${held}`, (1000 * batch.records) / batch.lockedMs),
  ];
}

export const postgres: Suite = {
  name: 'postgres',
  title: 'PostgreSQL',
  async run() {
    const cluster = await startCluster();
    return { rows: await measure(cluster.url).finally(cluster.destroy) };
  },
};
