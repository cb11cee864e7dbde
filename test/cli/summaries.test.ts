import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { KINDS } from '../../src/service/kinds/index.js';
import { runCommand } from '../support/command.js';
import { fileOf } from '../support/fixtures.js';
import { linesOf } from '../support/histories.js';
import { startSigningServer } from '../support/signing-server.js';

/** Real servers of each release wrote these. Add lines for new wording, and never change one. */
const WRITTEN = readFileSync('test/support/fixtures/summaries.jsonl', 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Builds a history of these records, with valid hashes. */
const historyOf = (records: any[]) =>
  linesOf(records.length, (record) => {
    const { input, outcome, ...entry } = records[record.entry.sequence - 1];
    const status = outcome.error ? 'FAILED' : 'SUCCEEDED';
    return { ...record, input, outcome, entry: { ...record.entry, status, ...entry } };
  });

const recompute = (records: any[]) =>
  runCommand(['verify', '--recompute', '--file', fileOf(historyOf(records).join('\n'))]);

const TRUE = {
  kind: 'DIALER_COUNT',
  input: { length: 2 },
  outcome: { count: '20', strategy: 'DOUBLING' },
  inputSummary: '2 digits',
  summary: '20 numbers',
};
const failed = (code: string) => ({
  kind: 'REACHABLE_COUNT',
  input: { board: { rows: 8, cols: 8 }, start: { row: 0, col: 0 }, maxMoves: 1 },
  inputSummary: 'a1 within 1 move on 8x8',
  solverVersion: '1',
  summary: null,
  outcome: { error: { code, message: 'No.' } },
});

describe('verify --recompute', () => {
  it('derives every summary that a release wrote, word for word', async () => {
    expect(new Set(WRITTEN.map(({ kind }) => kind))).toEqual(new Set(KINDS));
    expect(await recompute(WRITTEN)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Intact: [^]* 0 different/),
    });
  });

  it('finds each record that says what its input and outcome do not', async () => {
    const { status, stdout } = await recompute([
      { ...TRUE, summary: '21 numbers' },
      { ...TRUE, summary: '21 numbers', solverVersion: '0' },
      { ...TRUE, inputSummary: '3 digits' },
      { ...TRUE, inputSummary: 'malformed input' },
      { ...TRUE, status: 'FAILED' },
      {
        ...TRUE,
        outcome: {},
        kind: 'DIALER_NUMBERS',
        input: { length: 2, offset: '0', limit: 100 },
        inputSummary: '2 digits, 100 at offset 0',
      },
      { ...failed('TIMEOUT'), summary: '20 numbers' },
      { ...failed('BAD_USER_INPUT'), inputSummary: '3 digits' },
    ]);
    expect(status).toBe(1);
    expect(stdout.match(/(?<=^Record \d differs: ).*(?= "web" asked )/gm)).toEqual([
      'its summary is "21 numbers", but its outcome gives "20 numbers".',
      'its summary is "21 numbers", but its outcome gives "20 numbers".',
      'its inputSummary is "3 digits", but its input gives "2 digits".',
      'its inputSummary is "malformed input", but its input gives "2 digits".',
      'its status is "FAILED", but its outcome gives "SUCCEEDED".',
      'its summary is "20 numbers", but its outcome gives none.',
      'its summary is "20 numbers", but its outcome gives none.',
      'its inputSummary is "3 digits", but its input gives "a1 within 1 move on 8x8".',
    ]);
  });

  it('finds inputs, errors and versions that no server writes', async () => {
    const dialed = (input: object, inputSummary: string) => ({ ...TRUE, input, inputSummary });
    const { status, stdout } = await recompute([
      {
        ...dialed({ length: 7, endDigit: '6' }, '7 digits to 6'),
        outcome: { count: '0', strategy: 'DOUBLING' },
        summary: '0 numbers',
      },
      dialed({ length: 2, startDigit: null }, '2 digits'),
      dialed({ length: 2, start_digit: 5 }, '2 digits'),
      dialed({ length: 2, stairs: 5 }, '2 digits'),
      failed('nothing, and the count is 21'),
      { ...failed(''), status: 'FAILED', outcome: { error: null } },
      ...['0', ''].map((solverVersion) => ({ ...failed('BAD_USER_INPUT'), solverVersion })),
    ]);
    expect(status).toBe(1);
    expect(stdout.match(/(?<=^Record \d differs: )[^,.]*/gm)).toEqual([
      ...Array(4).fill('this version never writes such an input'),
      ...Array(2).fill('its error has no code'),
      ...Array(2).fill('it holds "BAD_USER_INPUT"'),
    ]);
  });

  it('lets a failure say that its input could not be read', async () => {
    const { status } = await recompute([
      { ...failed('BAD_USER_INPUT'), inputSummary: 'malformed input' },
      { ...failed('LIMIT_EXCEEDED'), inputSummary: 'oversized input' },
    ]);
    expect(status).toBe(0);
  });

  it('passes a refusal whose input was read then, and is too large to be read now', async () => {
    const { status } = await recompute([
      {
        ...failed('LIMIT_EXCEEDED'),
        kind: 'ELEMENT_SPELLINGS',
        input: { text: 'a'.repeat(100_001), offset: '0', limit: 1 },
        inputSummary: `"${'a'.repeat(40)}..." in elements, 1 at offset 0`,
      },
    ]);
    expect(status).toBe(0);
  });
});

describe('verify --receipt', () => {
  it("never shows a false summary as proven, and does not accuse a newer release's", async () => {
    const server = await startSigningServer({
      lines: historyOf([
        { ...TRUE, summary: '21 numbers' },
        { ...TRUE, input: { length: 2, keypad: 'TV' }, inputSummary: '2 digits on a TV remote' },
        failed('TIMEOUT'),
        { ...TRUE, input: { length: 2, startDigit: null }, summary: '21 numbers' },
      ]),
    });
    const verify = async (sequence: number) =>
      runCommand([
        'verify',
        '--receipt',
        fileOf(await server.receipt(sequence)),
        '--key',
        server.key,
      ]);

    expect(await verify(1)).toMatchObject({
      status: 1,
      stdout:
        'Fault: Record 1 is signed, but false: its summary is "21 numbers", but its outcome gives "20 numbers".\n',
    });
    for (const sequence of [2, 4]) {
      expect(await verify(sequence)).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(
          /^Proven in part: .*\nQuestion: not shown.*\nAnswer: +not shown/,
        ),
      });
    }
    expect((await verify(3)).stdout).toMatch(/^Proven: [^]*failed with TIMEOUT/);
  });
});
