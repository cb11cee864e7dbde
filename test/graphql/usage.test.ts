import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { prune } from '../../src/history/audit/prune.js';
import { openStore } from '../../src/history/store/open.js';
import { Selection } from '../../src/history/store/selection.js';
import { hashRecords, link } from '../../src/history/write/chain-writer.js';
import { aliased, bearer, clientFor } from '../support/client.js';
import { sql } from '../support/database.js';
import { pendingRecordOf } from '../support/pending-records.js';
import { seededRandom } from '../support/oracles/boards.js';
import { periodOf } from '../support/oracles/periods.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

type Dated = NonNullable<Parameters<typeof pendingRecordOf>[0]> & { time: number };

/** Appends records that were made at these times. */
async function write(database: string, records: Dated[]) {
  const store = await openStore(database, 'serve');
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  const unlinked = hashRecords(records.map(({ time, ...overrides }) => pendingRecordOf(overrides)));
  await store.write(async (transaction) => {
    let head = await transaction.head();
    const rows = unlinked.map((record, at) => (head = link(record, head, records[at]!.time)));
    await transaction.append(rows, []);
  });
  await store.close();
}

const USAGE = `query ($groupBy: [UsageKey!]!, $timeZone: String, $filter: HistoryFilter) {
  historyUsage(groupBy: $groupBy, timeZone: $timeZone, filter: $filter) {
    period kind caller clientName solverVersion count failed meanDurationMs maxDurationMs
  }
}`;

const ZONES = [
  'UTC',
  'Europe/Paris',
  'America/New_York',
  'America/St_Johns',
  'America/Havana',
  'America/Santiago',
  'America/Nuuk',
  'Asia/Kolkata',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'Pacific/Chatham',
  'Pacific/Kiritimati',
  'Antarctica/Troll',
];

/** Those zones changed their clocks on these Sundays of 2024. */
const SUNDAYS = ['03-10', '03-31', '04-07', '09-08', '09-29', '10-06', '10-27', '11-03'];

const random = seededRandom(21);
const pick = <T>(...choices: T[]) => choices[random(choices.length)]!;

/** Records fall at both ends of each quarter hour, for four days around each Sunday. */
const RECORDS = SUNDAYS.flatMap((day) =>
  Array.from({ length: 4 * 96 }, (_, quarter) => {
    const start = Date.parse(`2024-${day}`) - 2 * DAY + quarter * 15 * MINUTE;
    return [start, start + 15 * MINUTE - 1];
  }).flat(),
).map((time) => ({
  time,
  kind: pick('SHORTEST_PATH', 'DIALER_COUNT', 'PATH_COUNT'),
  status: pick('SUCCEEDED' as const, 'SUCCEEDED', 'FAILED'),
  // Eighths add up exactly in any order.
  durationMs: random(800) / 8,
  caller: pick(null, 'north', 'north', 'South', 'user:ann'),
  clientName: pick(null, '', 'null', 'app', 'Zed', 'élan'),
  solverVersion: pick('1', '2', '10'),
}));

const FIELDS = {
  KIND: 'kind',
  CALLER: 'caller',
  CLIENT_NAME: 'clientName',
  SOLVER_VERSION: 'solverVersion',
} as const;

function expectedUsage(records: typeof RECORDS, groupBy: string[], timeZone: string) {
  const unit = groupBy.includes('HOUR') ? 'HOUR' : 'DAY';
  const fields = groupBy.map((key) => FIELDS[key as keyof typeof FIELDS] ?? 'period');
  const groups = new Map<string, { keys: object; members: typeof RECORDS }>();
  for (const record of records) {
    const all = { ...record, period: periodOf(record.time, unit, timeZone) };
    const order = fields.map((field) => all[field] ?? '\uffff').join('\0');
    const keys = Object.fromEntries(fields.map((field) => [field, all[field]]));
    if (!groups.has(order)) groups.set(order, { keys, members: [] });
    groups.get(order)!.members.push(record);
  }
  return [...groups.keys()].sort().map((order) => {
    const { keys, members } = groups.get(order)!;
    const durations = members.map(({ durationMs }) => durationMs);
    return {
      ...{ period: null, kind: null, caller: null, clientName: null, solverVersion: null, ...keys },
      count: members.length,
      failed: members.filter(({ status }) => status === 'FAILED').length,
      meanDurationMs: durations.reduce((sum, ms) => sum + ms) / members.length,
      maxDurationMs: Math.max(...durations),
    };
  });
}

const server = await startSharedServer({
  apiKeys: [
    { name: 'north', role: 'client', secret: 'north-secret' },
    { name: 'audit', role: 'auditor', secret: 'audit-secret' },
  ],
});
await write(server.database, RECORDS);
const auditor = clientFor(server.url, bearer('audit-secret'));
const north = clientFor(server.url, bearer('north-secret'));

describe('historyUsage', () => {
  it('agrees with a plain count, and shows a client only its own', async () => {
    const anyTime = fc.constantFrom(...RECORDS.map(({ time }) => time));
    const questions = fc.record({
      groupBy: fc.array(fc.constantFrom('HOUR', 'DAY', ...Object.keys(FIELDS)), { maxLength: 4 }),
      timeZone: fc.constantFrom(...ZONES),
      isClient: fc.boolean(),
      filter: fc.record(
        {
          since: anyTime,
          until: anyTime.map((time) => time + 90 * DAY),
          caller: fc.constantFrom('north', 'north', 'South'),
          minDurationMs: fc.constantFrom(10, 99),
        },
        { requiredKeys: [] },
      ),
    });
    await fc.assert(
      fc.asyncProperty(questions, async ({ groupBy, timeZone, isClient, filter }) => {
        const { since = 0, until = 2e12, caller, minDurationMs = 0 } = filter;
        fc.pre(since <= until);
        const matching = RECORDS.filter(
          (record) =>
            record.time >= since &&
            record.time < until &&
            record.durationMs >= minDurationMs &&
            record.caller === (caller ?? record.caller) &&
            (!isClient || record.caller === 'north'),
        );
        const answer = await (isClient ? north : auditor).ask(USAGE, {
          groupBy,
          timeZone,
          filter: { ...filter, since: new Date(since), until: new Date(until) },
        });
        expect(answer).toEqual(expectedUsage(matching, groupBy, timeZone));
      }),
      { seed: 21, numRuns: 40 },
    );
  });

  it.each(ZONES)('follows the clocks of %s through a year', async (timeZone) => {
    for (const groupBy of [['HOUR'], ['DAY']]) {
      expect(await auditor.ask(USAGE, { groupBy, timeZone })).toEqual(
        expectedUsage(RECORDS, groupBy, timeZone),
      );
    }
  });

  // Each period is written as its start in UTC and its length in minutes.
  it.each([
    ['a short day', 'DAY', 'Europe/Paris', { '03-30T23:00': 23 * 60, '03-31T22:00': 24 * 60 }],
    ['a long day', 'DAY', 'Europe/Paris', { '10-26T22:00': 25 * 60 }],
    ['a repeated hour', 'HOUR', 'Europe/Paris', { '10-27T00:00': 60, '10-27T01:00': 60 }],
    ['a day with no midnight', 'DAY', 'America/Santiago', { '09-08T04:00': 23 * 60 }],
    ['a day with two', 'DAY', 'America/Havana', { '11-03T04:00': 25 * 60 }],
    ['an hour at :45', 'HOUR', 'Asia/Kathmandu', { '03-10T00:15': 60 }],
    ['half an hour again', 'HOUR', 'Australia/Lord_Howe', { '04-06T14:00': 60, '04-06T15:00': 30 }],
    ['half an hour less', 'HOUR', 'Australia/Lord_Howe', { '10-05T15:30': 30, '10-05T16:00': 60 }],
  ])('knows %s', async (_, unit, timeZone, minutes) => {
    for (const [start, length] of Object.entries(minutes)) {
      const period = `2024-${start}:00.000Z`;
      const [whole] = await auditor.ask(USAGE, {
        groupBy: unit,
        timeZone,
        filter: { since: period },
      });
      expect(whole).toMatchObject({ period, count: (2 * length) / 15 });

      const since = new Date(Date.parse(period) + length * MINUTE - 1);
      const [end] = await auditor.ask(USAGE, { groupBy: unit, timeZone, filter: { since } });
      expect(end).toMatchObject({ period, count: 1 });
    }
  });

  it('takes UTC when no zone is given, and a name in any case', async () => {
    const days = (timeZone?: string | null) => auditor.ask(USAGE, { groupBy: 'DAY', timeZone });
    const utc = expectedUsage(RECORDS, ['DAY'], 'UTC');
    for (const name of [undefined, null, 'utc', 'GMT']) expect(await days(name)).toEqual(utc);
    expect(await days('CET')).toEqual(await days('europe/paris'));
  });

  it.each(['Paris', 'Europe/Pariss', '', 'BST'])('refuses the zone %j', async (timeZone) => {
    expect(await auditor.refusal(USAGE, { groupBy: ['DAY'], timeZone })).toEqual({
      code: 'BAD_USER_INPUT',
      message: `timeZone "${timeZone}" is unknown. Give an IANA name, such as "Europe/Paris" or "UTC".`,
    });
  });

  it('leaves out pruned records, and counts those of a kind that it does not know', async () => {
    const { ask, database } = await startTestServer();
    expect(await ask(USAGE, { groupBy: [] })).toEqual([]);
    await write(
      database,
      [1, 2, 3, 4].map((hour) => ({ time: hour * HOUR, kind: hour < 4 ? 'PATH_COUNT' : 'TOUR' })),
    );
    const store = await openStore(database, 'prune');
    await prune(store, { before: new Date(2 * HOUR) }).finally(() => store.close());

    expect(await ask(USAGE, { groupBy: ['DAY', 'KIND'] })).toMatchObject([
      { period: '1970-01-01T00:00:00.000Z', kind: 'PATH_COUNT', count: 2 },
      { period: '1970-01-01T00:00:00.000Z', kind: null, count: 1 },
    ]);
    expect(await ask('{ historyStats { kind count } }')).toEqual([
      { kind: 'PATH_COUNT', count: 2 },
    ]);

    // Damage that makes time run backwards must not keep the scan from ending.
    await sql(database, `UPDATE computation SET "createdAt" = ${400 * DAY} WHERE sequence = 2`);
    expect(await ask(USAGE, { groupBy: ['DAY'] })).not.toHaveLength(0);
  });
});

/** Each record has an hour and a client of its own. */
const crowded = await startSharedServer();
await write(
  crowded.database,
  Array.from({ length: 10_001 }, (_, at) => ({
    time: Date.UTC(2024, 0, 1) + at * HOUR,
    clientName: String(at).padEnd(100),
  })),
);

describe('the limits of historyUsage', () => {
  it.each([
    ['HOUR', 'until: "2025-02-20T16:00:00.000Z"', 'since: "2025-02-20T16:00:00.000Z"'],
    ['CLIENT_NAME', 'maxSequence: 10000', 'minSequence: 10001'],
  ])('allow 10,000 groups by %s, and say where to cut more', async (key, fitting, rest) => {
    const usage = (filter = '') =>
      `{ historyUsage(groupBy: ${key}, filter: { ${filter} }) { period clientName count } }`;
    expect(await crowded.refusal(usage())).toEqual({
      code: 'LIMIT_EXCEEDED',
      message:
        `historyUsage gives at most 10,000 groups, and this has more. It would fit with ${fitting} ` +
        `in the filter, and the rest starts at ${rest}. Or group by fewer keys.`,
    });
    expect(await crowded.ask(usage(fitting))).toHaveLength(10_000);
    expect(await crowded.ask(usage(rest))).toHaveLength(1);
  });

  it('charge the response for each alias of a name', async () => {
    const names = (count: number) =>
      `{ historyUsage(groupBy: CLIENT_NAME, filter: { minSequence: 2 }) { ...Names } }
      fragment Names on UsageGroup ${aliased(count, 'clientName')}`;
    expect(await crowded.ask(names(2))).toHaveLength(10_000);
    expect(await crowded.refusal(names(70))).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('128 MiB'),
    });
  });

  it('let the event loop turn between aliases, however short each scan is', async () => {
    let turns = 0;
    let next = setImmediate(function turn() {
      turns++;
      next = setImmediate(turn);
    });
    const seen = new Set<number>();
    const { byWindow } = Selection.prototype;
    vi.spyOn(Selection.prototype, 'byWindow').mockImplementation(function (this: Selection, run) {
      seen.add(turns);
      return byWindow.call(this, run);
    });
    const field = 'historyUsage(groupBy: KIND, filter: { maxSequence: 5 }) { count }';
    const { errors } = await crowded.query(aliased(50, field));
    clearImmediate(next);
    expect(errors).toBeUndefined();
    // Up to four scans may share one turn of the event loop.
    expect(seen.size).toBeGreaterThanOrEqual(50 / 4);
  });
});
