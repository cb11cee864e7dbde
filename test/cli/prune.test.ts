import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { runCommand } from '../support/command.js';
import { sql, temporaryFolder } from '../support/database.js';
import { databaseWith, UNKNOWN_LINE } from '../support/fixtures.js';
import { hashesOf, linesOf, timeOf } from '../support/histories.js';

const before = (sequence: number) => ['--before', timeOf(sequence).toISOString()];

describe('prune', () => {
  it('says what it did, and verify and import then say so too', async () => {
    const lines = linesOf(12);
    const options = {
      cwd: temporaryFolder(),
      env: { KNIGHTQL_DATABASE: await databaseWith(lines) },
    };
    const run = async (...args: string[]) => (await runCommand(args, options)).stdout;
    const tail = `Pruned: 7 earlier records, not checked here.\nHead: 12:${hashesOf(lines)[11]}\n`;

    expect(await run('prune', ...before(8), '--archive', 'old.jsonl')).toMatch(
      /^Pruned 7 records, 1 to 7, from before 2026-01-01T00:00:08.000Z.\nArchive: .*old.jsonl\n$/,
    );
    expect(await run('verify')).toBe(`Intact: 5 records.\n${UNKNOWN_LINE}${tail}`);
    expect(await run('verify', '--checkpoint', `7:${hashesOf(lines)[6]}`)).toBe(
      `Intact: 5 records.\nThe checkpoint is of pruned records, and covers none of these.\n${tail}`,
    );
    const input = await run('export');
    const imported = await runCommand(['import', '-'], { input });
    expect(imported.stdout.endsWith(tail)).toBe(true);

    expect(await run('prune', '--before', '9999w', '--archive', 'none.jsonl')).toMatch(
      /^Nothing to prune before .*, so no archive was written.\n$/,
    );
    await sql(
      options.env.KNIGHTQL_DATABASE,
      `UPDATE computation SET summary = 'x' WHERE sequence = 9`,
    );
    expect(await run('verify')).toMatch(/^Pruned: 7 earlier .*\nFault: Record 9 was changed/);
    expect(await runCommand(['prune', '--before', '0d', '--discard'], options)).toEqual({
      status: 1,
      stdout: '',
      stderr:
        'knightql: Record 9 was changed: its entry does not match its hash. Nothing was pruned.\n',
    });
  });

  it('says in a dry run what it would do, and does nothing', async () => {
    const options = {
      cwd: temporaryFolder(),
      env: { KNIGHTQL_DATABASE: await databaseWith(linesOf(5)) },
    };
    for (const more of [[], ['--discard'], ['--archive', 'old.jsonl']]) {
      expect(await runCommand(['prune', ...before(4), '--dry-run', ...more], options)).toEqual({
        status: 0,
        stdout: 'Would prune 3 records, 1 to 3, from before 2026-01-01T00:00:04.000Z.\n',
        stderr: '',
      });
    }
    expect(readdirSync(options.cwd)).toEqual([]);
    expect((await runCommand(['verify'], options)).stdout).toMatch(/^Intact: 5 records.\n/);
  });

  it.each([
    ['in 36 years', '--discard'],
    ['in a minute', '--discard'],
    ['in a minute', '--dry-run'],
  ])('refuses the time %s with %s, and keeps every record', async (time, flag) => {
    const database = await databaseWith(linesOf(3));
    const future = new Date(Date.now() + (time === 'in a minute' ? 60_000 : 36 * 365 * 864e5));
    const args = ['prune', '--before', future.toISOString(), flag, '--database', database];
    expect(await runCommand(args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/is in the future: it is now .* Nothing was pruned/),
    });
    expect(await sql(database, 'SELECT id FROM computation')).toHaveLength(3);
  });

  it.each(['the present time', '0d'])('takes %s', async (time) => {
    const database = await databaseWith(linesOf(3));
    const now = time === '0d' ? time : new Date().toISOString();
    const args = ['prune', '--before', now, '--discard', '--database', database];
    expect(await runCommand(args)).toMatchObject({ status: 0, stderr: '' });
    expect(await sql(database, 'SELECT id FROM computation')).toHaveLength(1);
  });

  it.each<[string[], number, RegExp]>([
    [['--before', '90d'], 2, /Give --archive FILE to keep the pruned records, or --discard/],
    [['--before', '90d', '--discard', '--archive', 'a'], 2, /cannot be used with/],
    [['--before', '90d', '--archive', '-'], 2, /needs the name of a file/],
    [['--before', '6m', '--discard'], 2, /"6m" is not a time or an age/],
    [['--discard'], 2, /--before/],
    [['--before', '90d', '--discard'], 1, /there is no such file/],
  ])('refuses %j, and creates nothing', async (args, status, message) => {
    const cwd = temporaryFolder();
    expect(await runCommand(['prune', ...args], { cwd })).toEqual({
      status,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });
});
