import { deepStrictEqual } from 'node:assert';
import { loadSqlite } from '../../dist/src/history/store/sqlite/driver.js';
import { writeDatedHistory } from '../harness/dated-history.js';
import { duration } from '../harness/format.js';
import { drain, latencyRow } from '../harness/latency.js';
import { interleave } from '../harness/measure.js';
import { ask, post, scratchFile, startKnightql } from '../harness/servers.js';
import { type Row, type Suite, within } from '../harness/suite.js';

const ROUNDS = 5;

/** The history covers 90 days in Paris, where the clocks go forward on the 57th day. */
const SINCE = Date.parse('2026-02-01T00:00+01:00');
const CHANGE = Date.parse('2026-03-29T02:00+01:00');
const UNTIL = Date.parse('2026-05-02T00:00+02:00');

const USAGE = `query ($groupBy: [UsageKey!]!) {
  historyUsage(groupBy: $groupBy, timeZone: "Europe/Paris") {
    period kind caller count failed meanDurationMs maxDurationMs
  }
}`;

const SQL_OF = {
  HOUR: 'createdAt / 3600000',
  DAY: `(createdAt + iif(createdAt < ${CHANGE}, 3600000, 7200000)) / 86400000`,
  KIND: 'kind',
  CALLER: 'caller',
};

type Key = keyof typeof SQL_OF;

const GROUPINGS: Key[][] = [['KIND'], ['CALLER'], ['HOUR'], ['DAY'], ['DAY', 'CALLER']];

interface Group {
  count: number;
  failed: number;
  meanDurationMs: number;
  maxDurationMs: number;
}

const figuresOf = (groups: Group[]) =>
  groups.map((group) => [group.count, group.failed, group.meanDurationMs, group.maxDurationMs]);

export const usage: Suite = {
  name: 'usage',
  title: 'Usage over 1,000,000 records',
  run: async () => ({
    rows: await measureUsage(await writeDatedHistory(scratchFile(), 1_000_000, SINCE, UNTIL)),
  }),
};

async function measureUsage(file: string): Promise<Row[]> {
  const server = await startKnightql(file);
  const database = new (loadSqlite())(file, { readonly: true });
  const rows: Row[] = [];
  for (const groupBy of GROUPINGS) {
    const keys = groupBy.map((key) => SQL_OF[key]).join();
    const statement = database.prepare<[], Group>(
      `SELECT ${keys}, COUNT(*) AS count, COUNT(CASE WHEN status = 'FAILED' THEN 1 END) AS failed,
        AVG(durationMs) AS meanDurationMs, MAX(durationMs) AS maxDurationMs
      FROM computation NOT INDEXED GROUP BY ${keys} ORDER BY ${keys}`,
    );
    let [ours, plain]: [Group[], Group[]] = [[], []];
    const times = await interleave(groupBy.join(), ROUNDS, {
      ours: () =>
        elapsed(async () => {
          ours = (await ask<{ historyUsage: Group[] }>(server, USAGE, { groupBy })).historyUsage;
        }),
      plain: () => elapsed(() => (plain = statement.all())),
    });
    deepStrictEqual(figuresOf(ours), figuresOf(plain));
    rows.push({
      work: `By ${namesOf(groupBy)}: ${ours.length.toLocaleString('en')} groups`,
      measured: duration(times.ours),
      baseline: '`GROUP BY`',
      baselineMeasured: duration(times.plain),
      ...within(2, times.ours / times.plain),
    });
  }
  database.close();

  for (const groupBy of [['CALLER'], ['DAY', 'CALLER']] satisfies Key[][]) {
    const during = `usage by ${namesOf(groupBy)}`;
    const work = async () => drain(await post(server, USAGE, { groupBy }));
    const row = await latencyRow(server, during, ROUNDS, work);
    rows.push({ ...row, ...within(5, row.ratio) });
  }
  await server.stop();
  return rows;
}

function namesOf(keys: Key[]): string {
  return keys.join(' and ').toLowerCase();
}

async function elapsed(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}
