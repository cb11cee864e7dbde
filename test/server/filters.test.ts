import fc from 'fast-check';
import { assertInputObjectType } from 'graphql';
import { describe, expect, it } from 'vitest';
import { createSchema } from '../../src/graphql/schema.js';
import { parseLine } from '../../src/history/format/parse.js';
import { matches } from '../../src/history/filter.js';
import { FILTER_ARGS, parseFilterArgs } from '../../src/server/filter-args.js';
import { runCommand } from '../support/command.js';
import { idOf, linesOf, textOf } from '../support/histories.js';
import { startSharedServer } from '../support/server.js';

const SUMMARIES = ['100% sure', 'a_b', 'aXb', 'Wow!', 'back\\slash', "it's :text ?"];
const CODES = ['TIMEOUT', 'TIME', 'BAD_USER_INPUT'];
const SEARCHES = ['Dialer count', 'bad user', 'USER_INPUT', 'KEY-1', 'app 2', 'identical replay'];

const LINES = linesOf(60, (record) => {
  const n = record.entry.sequence;
  const isFailed = n % 4 === 0;
  const caller = `key-${n % 2}`;
  return {
    entry: {
      ...record.entry,
      kind: n % 3 ? 'REACHABLE_COUNT' : 'DIALER_COUNT',
      status: isFailed ? 'FAILED' : 'SUCCEEDED',
      inputSummary: SUMMARIES[n % 6],
      summary: isFailed ? null : `${n} Squares`,
      solverVersion: String(n % 3),
      durationMs: n % 7,
      caller,
      ...(n % 5 === 0 && {
        replayOf: idOf(n % 2),
        replayOutcome: n === 20 ? null : n % 3 ? 'IDENTICAL' : 'DIFFERENT',
      }),
    },
    input: { length: n % 3 },
    // Half of the messages are so long that the outcome is stored compressed.
    outcome: isFailed
      ? { error: { code: CODES[n % 3], message: 'TIMEOUT '.repeat(n % 8 ? 1 : n + 30) } }
      : record.outcome,
    request: {
      ...record.request,
      caller,
      clientName: `app ${n % 3}`,
      operationName: `Op${n % 4}`,
      requestId: idOf(n % 5),
    },
  };
});
const RECORDS = LINES.map((line) => JSON.parse(line));

const taken = (pick: (record: any) => unknown) =>
  fc.constantFrom(...RECORDS.map(pick).filter((value) => value != null));

/** Each filter has values to try, and a function that says what it means. */
const FILTERS: Record<string, [fc.Arbitrary<any>, (record: any, value: any) => boolean]> = {
  kinds: [taken((r) => [r.entry.kind, 'PATH_COUNT']), (r, v) => v.includes(r.entry.kind)],
  since: [taken((r) => r.entry.createdAt), (r, v) => r.entry.createdAt >= v],
  until: [taken((r) => r.entry.createdAt), (r, v) => r.entry.createdAt < v],
  minSequence: [fc.nat(62), (r, v) => r.entry.sequence >= v],
  maxSequence: [fc.nat(62), (r, v) => r.entry.sequence <= v],
  minDurationMs: [fc.constantFrom(0, 2.5, 6), (r, v) => r.entry.durationMs >= v],
  isReplay: [fc.boolean(), (r, v) => (r.entry.replayOf !== null) === v],
  errorCode: [
    fc.constantFrom(...CODES, 'timeout', '%', '"', '\0'),
    (r, v) => r.outcome.error?.code === v.toUpperCase(),
  ],
  search: [
    fc.constantFrom(...SEARCHES, '', '%', '!', 'a b', 'a_b', 'time', 'message', '\0', 'é'),
    ({ entry, outcome, request }, v) => {
      const fold = (text: string) => text.replaceAll('_', ' ').toUpperCase();
      const labels = [
        ...[entry.inputSummary, entry.summary, entry.kind, entry.caller, request.clientName],
        entry.replayOf && `${entry.replayOutcome ?? ''} replay`.trim(),
        outcome.error?.code,
      ].join('\n');
      return v
        .split(' ')
        .every((word: string) => word === entry.id || fold(labels).includes(fold(word)));
    },
  ],
  text: [
    fc.constantFrom('', '%', '_', 'A_B', '!', '\\', "'", ':text', '?', '1 squ', 'WOW', '\0', 'é'),
    (r, v) =>
      `${r.entry.inputSummary}\n${r.entry.summary ?? ''}`.toUpperCase().includes(v.toUpperCase()),
  ],
};
for (const [part, names] of [
  ['entry', ['status', 'caller', 'inputHash', 'solverVersion', 'replayOf', 'replayOutcome']],
  ['request', ['clientName', 'operationName', 'requestId']],
] as const) {
  for (const name of names)
    FILTERS[name] = [taken((r) => r[part][name]), (r, v) => r[part][name] === v];
}

const HISTORY = `query ($filter: HistoryFilter) {
  history(last: 100, filter: $filter) { totalCount edges { node { record } } }
}`;

const USAGE = `query ($filter: HistoryFilter) {
  historyUsage(groupBy: DAY, filter: $filter) { count }
}`;

const server = await startSharedServer({ lines: LINES });

describe('the filters', () => {
  it('of history are all taken by exports, and all tried here', () => {
    const type = assertInputObjectType(createSchema().getType('HistoryFilter'));
    const names = Object.keys(type.getFields()).sort();
    expect(FILTER_ARGS.map(({ field }) => field).sort()).toEqual(names);
    expect(Object.keys(FILTERS).sort()).toEqual(names);
  });

  it('select the same records in history, its usage, a download and a recomputation', async () => {
    const filters = fc
      .subarray(Object.keys(FILTERS), { minLength: 1, maxLength: 3 })
      .chain((names) =>
        fc.record(Object.fromEntries(names.map((name) => [name, FILTERS[name]![0]]))),
      );
    const stored = LINES.map((line) => parseLine(line));
    const examples = [
      ...[...CODES, 'timeout'].map((errorCode) => ({ errorCode })),
      ...SEARCHES.map((search) => ({ search })),
      { search: 'time', errorCode: 'TIMEOUT' },
      { search: 'replay' },
      { isReplay: true },
      { isReplay: false, caller: RECORDS.find((r) => r.entry.caller).entry.caller },
      { search: 'replay  identical squares' },
      { search: idOf(7) },
      { search: '8000' },
      { text: '%' },
      { text: '_' },
    ];

    await fc.assert(
      fc.asyncProperty(filters, async (filter) => {
        const expected = LINES.filter((_, at) =>
          Object.entries(filter).every(([name, value]) => FILTERS[name]![1](RECORDS[at], value)),
        );
        const { totalCount, edges } = await server.ask(HISTORY, { filter });
        expect(edges.map(({ node }: any) => node.record).reverse()).toEqual(expected);
        expect(totalCount).toBe(expected.length);
        expect(await server.ask(USAGE, { filter })).toEqual(
          totalCount === 0 ? [] : [{ count: totalCount }],
        );

        const args = Object.fromEntries(
          Object.entries(filter).map(([name, value]) => [
            name.replace('kinds', 'kind'),
            String(value),
          ]),
        );
        const download = await server.get(`/history.jsonl?${new URLSearchParams(args)}`);
        expect(await download.text()).toBe(textOf(expected));
        const parsed = parseFilterArgs(args);
        expect(LINES.filter((_, at) => matches(parsed, stored[at]!))).toEqual(expected);
      }),
      { seed: 5, numRuns: 150, examples: examples.map((example) => [example]) },
    );
  });

  it('find nothing for a text that is longer than any summary', async () => {
    expect((await server.ask(HISTORY, { filter: { text: '%'.repeat(60_000) } })).totalCount).toBe(
      0,
    );
  });

  it('are flags of export', async () => {
    const env = { KNIGHTQL_DATABASE: server.database };
    const flags = [
      '--caller',
      'key-0',
      '--status',
      'failed',
      '--error-code',
      'timeout',
      '--max-sequence',
      '30',
    ];
    expect((await runCommand(['export', ...flags], { env })).stdout).toBe(
      textOf([LINES[11]!, LINES[23]!]),
    );
  });

  it.each([
    [['--status', 'ok'], '--status "ok" is not a status. Choose from SUCCEEDED, FAILED.'],
    [['--min-sequence', '1e3'], '--min-sequence "1e3" is not a whole number up to 2,147,483,647.'],
    [
      ['--min-duration-ms', '2,5'],
      '--min-duration-ms "2,5" is not a number of milliseconds, such as 2.5.',
    ],
    [['--caller', 'a', '--caller', 'b'], '--caller may be given only once.'],
  ])('are refused by name: %j', async (flags, message) => {
    expect(await runCommand(['export', ...flags])).toEqual({
      status: 2,
      stdout: '',
      stderr: `knightql: ${message}\n`,
    });
  });
});
