import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { runCommand } from '../support/command.js';
import { newDatabase, sql, temporaryFolder } from '../support/database.js';
import {
  copyOfFixtureFile,
  databaseWith,
  fileOf,
  FIXTURE_EXPORT,
  FIXTURE_HEAD,
  FIXTURE_LINES,
  FIXTURE_RECORDS,
  FIXTURE_TEXT,
  UNKNOWN_LINE,
} from '../support/fixtures.js';
import { linesOf, textOf } from '../support/histories.js';
import { rechain } from '../support/oracles/chain.js';
import { knightql, launch } from '../support/program.js';

const CHECKPOINT = `12:${FIXTURE_HEAD.hash}`;
const INTACT = `Intact: 12 records.\n${UNKNOWN_LINE}Head: ${CHECKPOINT}\n`;

describe('export and import', () => {
  it('move a history with every byte unchanged, also through Windows', async () => {
    const database = await newDatabase();
    const file = fileOf(
      Buffer.from(`\ufeff${FIXTURE_TEXT.replaceAll('\n', '\r\n\r\n')}`, 'utf16le'),
    );
    expect(await runCommand(['import', file, '--database', database])).toEqual({
      status: 0,
      stdout: expect.stringMatching(
        new RegExp(`^Imported 12 records into .+\\nHead: ${CHECKPOINT}\\n$`),
      ),
      stderr: '',
    });
    expect(await knightql(['export'], { env: { KNIGHTQL_DATABASE: database } })).toEqual({
      status: 0,
      stdout: FIXTURE_TEXT,
      stderr: '',
    });

    expect(await runCommand(['import', file, '--database', database])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/has records already/),
    });
  });

  it('import nothing of an export that breaks after many batches', async () => {
    const database = await newDatabase();
    const copies = Array.from({ length: 1200 }, (_, i) => {
      const id = `00000000-0000-7000-8000-${String(i).padStart(12, '0')}`;
      return { ...FIXTURE_RECORDS[1], entry: { ...FIXTURE_RECORDS[1].entry, id } };
    });
    const file = fileOf(rechain(copies).join('\n').slice(0, -5));
    expect(await runCommand(['import', file, '--database', database])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(
        /^knightql: Line 1200: Record 1200 is not JSON.* Nothing was imported\.\n$/,
      ),
    });
    expect(
      await sql(database, 'SELECT hash FROM computation UNION SELECT hash FROM payload'),
    ).toEqual([]);
  });

  it('filter an export, which then verifies only as partial', async () => {
    const since = FIXTURE_RECORDS[1].entry.createdAt;
    const filter = [
      '--since',
      since,
      '--until',
      '2999-01-01',
      '--kind',
      'reachableCount,distance-map',
      '--kind',
      'DIALER_NUMBERS',
    ];
    const { stdout: input } = await runCommand([
      'export',
      '--database',
      await databaseWith(),
      ...filter,
    ]);
    expect(input).toBe(`${FIXTURE_LINES[2]}\n${FIXTURE_LINES[5]}\n`);
    expect(await runCommand(['verify', '--file', '-'], { input })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Fault: Line 1: Record 1 is missing.* add --partial.\n$/),
    });
    expect(await knightql(['verify', '--file', '-', '--partial'], { input })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Partial: 2 records, with 2 gaps/),
    });
  });
});

describe('--since and --until', () => {
  it('take ages', async () => {
    const lines = linesOf(3, (record) => {
      const createdAt = new Date(Date.now() - (4 - record.entry.sequence) * 86_400_000);
      return { ...record, entry: { ...record.entry, createdAt: createdAt.toISOString() } };
    });
    const args = ['--database', await databaseWith(lines), '--since', '60h', '--until', '36h'];
    expect((await runCommand(['export', ...args])).stdout).toBe(`${lines[1]}\n`);
  });
});

describe('verify', () => {
  it('names gzip, CSV and SQLite, and takes no record lost from the middle for a filter', async () => {
    const csv = await runCommand(['export', '--format', 'csv', '--database', await databaseWith()]);
    for (const [content, cause] of [
      [gzipSync(FIXTURE_TEXT), /^Fault: Line 1: This is gzip/],
      [readFileSync(copyOfFixtureFile()), /^Fault: Line 1: This is a SQLite file/],
      [csv.stdout, /^Fault: Line 1: This is CSV/],
      [csv.stdout.replaceAll(',', ';'), /^Fault: Line 1: This is CSV/],
      [textOf(FIXTURE_LINES.toSpliced(4, 1)), /record 6 is in its place.\n$/],
    ] as const) {
      expect(await runCommand(['verify', '--file', fileOf(content)])).toMatchObject({
        status: 1,
        stdout: expect.stringMatching(cause),
      });
    }
  });

  it('warns if --recompute matches no record', async () => {
    const args = ['verify', '--file', FIXTURE_EXPORT, '--recompute', '--caller'];
    expect(await runCommand([...args, 'nobody'])).toMatchObject({
      status: 0,
      stderr: 'knightql: No record matches, so none was solved again.\n',
    });
    expect(await runCommand([...args, 'web', '--max-sequence', '1'])).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  it('prints the head of a database or an export', async () => {
    const sound = { status: 0, stdout: INTACT, stderr: '' };
    expect(
      await runCommand(['verify', '--database', await databaseWith(), '--checkpoint', CHECKPOINT]),
    ).toEqual({ ...sound, stdout: INTACT.replace(UNKNOWN_LINE, '') });
    expect(await runCommand(['verify', '--file', FIXTURE_EXPORT])).toEqual(sound);
  });

  it('says that an export is empty', async () => {
    expect((await runCommand(['verify', '--file', fileOf('')])).stdout).toMatch(
      /^Intact: 0 records.\nUnknown: .*\nIt is empty/,
    );
  });

  it('keeps its exit status when nobody reads its output', async () => {
    const { child, exited } = launch(['verify', '--file', fileOf('broken')]);
    child.stdout.destroy();
    expect(await exited).toEqual({ status: 1, stdout: '', stderr: '' });
  });

  it('exits with 1 at a fault', async () => {
    const database = await databaseWith();
    await sql(database, `UPDATE computation SET "clientName" = 'someone else' WHERE sequence = 4`);
    expect(await runCommand(['verify', '--database', database])).toEqual({
      status: 1,
      stdout: 'Fault: Record 4 was changed: its request does not match requestHash.\n',
      stderr: '',
    });
  });

  it('recomputes, reporting each difference and counting transient failures apart', async () => {
    const records = structuredClone(FIXTURE_RECORDS);
    Object.assign(records[3].entry, { status: 'FAILED', summary: null });
    records[3].outcome = { error: { code: 'TIMEOUT', message: 'Too slow.' } };
    const passing = await runCommand([
      'verify',
      '--recompute',
      '--file',
      fileOf(rechain(records).join('\n')),
    ]);
    expect(passing).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('11 identical, 0 equivalent, 0 different. Left out: 1 '),
    });

    records[0].outcome = { count: '7' };
    records[0].entry.summary = '7 squares';
    records[5].outcome.numbers.reverse();
    const database = await databaseWith(rechain(records));
    const { status, stdout } = await runCommand(['verify', '--recompute', '--database', database]);
    expect(status).toBe(1);
    expect(stdout.split('\n').slice(0, 2)).toEqual([
      'Record 1 differs: it holds "7 squares", and solving again gives "13999999994000000005 squares". ' +
        'Solver version 1 gave the stored answer, and version 5 the new one. ' +
        '"web" asked REACHABLE_COUNT: (0, 0) within 1000000000 moves on the infinite board.',
      'Record 6 differs: it holds "4 of 240 numbers", and solving again gives another outcome with that summary. ' +
        'Solver version 1 gave the stored answer, and version 1 the new one. ' +
        '"web" asked DIALER_NUMBERS: 5 digits, 4 at offset 17.',
    ]);
    expect(stdout).toContain('9 identical, 0 equivalent, 2 different');
    expect(await sql(database, 'SELECT id FROM computation')).toHaveLength(12);

    const filter = ['--kind', 'dialerNumbers', '--solver-version', '1'];
    const filtered = await runCommand(['verify', '--recompute', '--database', database, ...filter]);
    expect(filtered.stdout).toMatch(
      /^Record 6 differs.*\nIntact: 12 records.\n.*\n.*\nRecomputed: 0 identical, 0 equivalent, 1 different/,
    );
  });
});

describe('a command that cannot start', () => {
  it.each<[string[], number, RegExp]>([
    [['verify'], 1, /knightql\.sqlite: there is no such file/],
    [['export', '--database', 'deep/in/here.sqlite'], 1, /there is no such file/],
    [['backup', 'copy.sqlite'], 1, /there is no such file/],
    [['import', 'nothing.jsonl'], 1, /Cannot read nothing\.jsonl: there is no such file/],
    [['import'], 2, /missing required argument/],
    [['export', '--since', '01/02/2026'], 2, /--since "01\/02\/2026" is not a time/],
    [['export', '--kind', 'bishop'], 2, /--kind "bishop" is not a kind/],
    [['export', '--format', 'xml'], 2, /jsonl, csv/],
    [['verify', '--checkpoint', '12'], 2, /a hash of 64 hex digits/],
    [['verify', '--partial'], 2, /give --file too/],
  ])('says why in one line, and creates nothing: %j', async (args, status, message) => {
    const cwd = temporaryFolder();
    const result = await runCommand(args, { cwd });
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).toMatch(/^knightql: .*\n$/);
    expect(readdirSync(cwd)).toEqual([]);
  });
});

describe("the manual's check of an export", () => {
  it('passes a sound one and stops at a changed one, with nothing of KnightQL', () => {
    const script = /^```js\n(.*?)^```$/ms.exec(readFileSync('docs/auditing.md', 'utf8'))![1]!;
    const file = join(temporaryFolder(), 'check.mjs');
    writeFileSync(file, script);
    expect(script.trim().split('\n').length).toBeLessThanOrEqual(14);

    expect(String(execFileSync(process.execPath, [file, FIXTURE_EXPORT]))).toBe(`${CHECKPOINT}\n`);
    const broken = [
      FIXTURE_TEXT.replace('"count":"1', '"count":"2'),
      FIXTURE_TEXT.replace('SUCCEEDED', 'FAILED'),
      FIXTURE_LINES.toSpliced(4, 1).join('\n'),
    ];
    for (const text of broken) {
      expect(String(spawnSync(process.execPath, [file, fileOf(text)]).stderr)).toMatch(
        /Error: Record [15] /,
      );
    }
  });
});
