import { describe, expect, it } from 'vitest';
import { runCommand } from '../support/command.js';
import { FIXTURE_LINES, FIXTURE_RECORDS } from '../support/fixtures.js';
import { startSharedServer } from '../support/server.js';

const COUNT = 'query ($since: DateTime) { history(filter: { since: $since }) { totalCount } }';
const countLines = (text: string) => text.split('\n').length - 1;

const shared = await startSharedServer({ lines: FIXTURE_LINES });

describe('a time', () => {
  const moment: string = FIXTURE_RECORDS[5].entry.createdAt;
  const inParis = new Date(Date.parse(moment) + 3_600_000).toISOString().slice(0, -1);
  const later = FIXTURE_RECORDS.filter(({ entry }) => entry.createdAt >= moment).length;

  it.each([
    ['2020-01-01', FIXTURE_LINES.length],
    ['2999-01-01', 0],
    ['2020-01-05T00:00+01:00', FIXTURE_LINES.length],
    [`${inParis}+0100`, later],
    [`${inParis.replace('T', ' ')} +01`, later],
  ])('%s selects the same records in history, a download and export', async (since, count) => {
    const { ask, get, database } = shared;
    const download = async (value: string) =>
      countLines(await (await get(`/history.jsonl?since=${value}`)).text());
    expect([
      (await ask(COUNT, { since })).totalCount,
      (await ask(`{ history(filter: { since: "${since}" }) { totalCount } }`)).totalCount,
      await download(encodeURIComponent(since)),
      await download(since),
      countLines((await runCommand(['export', '--database', database, '--since', since])).stdout),
    ]).toEqual(Array(5).fill(count));
  });

  it('for since may equal until, and is refused by each if it is later', async () => {
    const { query, get, database } = shared;
    const outcomesOf = async (since: string, until: string) => {
      const filter = `filter: { since: "${since}", until: "${until}" }`;
      const { errors = [] } = await query(`{ history(${filter}) { totalCount }
        historyStats(${filter}) { count } historyUsage(${filter}, groupBy: []) { count } }`);
      const flags = ['--database', database, '--since', since, '--until', until];
      return [
        errors.map(({ message }) => message),
        (await get(`/history.csv?since=${since}&until=${until}`)).status,
        (await runCommand(['export', ...flags])).status,
        (await runCommand(['verify', '--recompute', ...flags])).status,
      ];
    };
    expect(await outcomesOf('2026-01-05', '2026-01-05')).toEqual([[], 200, 0, 0]);
    const message = expect.stringMatching(/^since 2026-01-06\S+ is later than until 2026-01-05/);
    expect(await outcomesOf('2026-01-06', '2026-01-05')).toEqual([
      Array(3).fill(message),
      400,
      2,
      2,
    ]);
  });

  it('with no offset is refused by each in the same words', async () => {
    const { refusal, get, database } = shared;
    const since = '2026-01-31 09:30:00';
    expect([
      (await refusal(COUNT, { since })).message,
      await (await get(`/history.csv?since=${since}`)).text(),
      (await runCommand(['export', '--database', database, '--since', since])).stderr,
    ]).toEqual(
      Array(3).fill(
        expect.stringContaining('Give a date such as 2026-01-31, or a time with an offset'),
      ),
    );
  });
});
