import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Chain } from '../../src/history/audit/chain.js';
import { exportText } from '../../src/history/audit/export.js';
import { verifyExport } from '../../src/history/audit/verify-export.js';
import { verifyHistory } from '../../src/history/audit/verify-stored.js';
import { HistoryReader } from '../../src/history/read/reader.js';
import { openTestDatabase, sql, temporaryFolder } from '../support/database.js';
import { bytesOf, databaseWith } from '../support/fixtures.js';
import { hashesOf, linesOf, textOf, timeOf } from '../support/histories.js';
import { startLoad } from '../support/load.js';
import { seededRandom } from '../support/oracles/boards.js';
import { expectWholeChain } from '../support/oracles/chain.js';
import { knightql, launch, spawnServer } from '../support/program.js';
import { until } from '../support/until.js';

const before = (sequence: number) => ['--before', timeOf(sequence).toISOString()];

/** The lines of the records in an export, which must verify. */
async function recordsIn(text: string) {
  const records = verifyExport(bytesOf(text), new Chain());
  while (!(await records.next()).done);
  return text.split('\n').filter((line) => line.startsWith('{"entry"'));
}

describe('prune', () => {
  it('says what it did, and verify and import then say so too', async () => {
    const lines = linesOf(12);
    const options = {
      cwd: temporaryFolder(),
      env: { KNIGHTQL_DATABASE: await databaseWith(lines) },
    };
    const run = async (...args: string[]) => (await knightql(args, options)).stdout;
    const tail = `Pruned: 7 earlier records, not checked here.\nHead: 12:${hashesOf(lines)[11]}\n`;

    expect(await run('prune', ...before(8), '--archive', 'old.jsonl')).toMatch(
      /^Pruned 7 records, 1 to 7, from before 2026-01-01T00:00:08.000Z.\nArchive: .*old.jsonl\n$/,
    );
    expect(await run('verify')).toBe(`Intact: 5 records.\n${tail}`);
    expect(await run('verify', '--checkpoint', `7:${hashesOf(lines)[6]}`)).toBe(
      `Intact: 5 records.\nThe checkpoint is of pruned records, and covers none of these.\n${tail}`,
    );
    const input = await run('export');
    const imported = await knightql(['import', '-'], { input });
    expect(imported.stdout.endsWith(tail)).toBe(true);

    expect(await run('prune', '--before', '9999w', '--archive', 'none.jsonl')).toMatch(
      /^Nothing to prune before .*, so no archive was written.\n$/,
    );
    await sql(
      options.env.KNIGHTQL_DATABASE,
      `UPDATE computation SET summary = 'x' WHERE sequence = 9`,
    );
    expect(await run('verify')).toMatch(/^Pruned: 7 earlier .*\nFault: Record 9 was changed/);
    expect(await knightql(['prune', '--before', '0d', '--discard'], options)).toEqual({
      status: 1,
      stdout: '',
      stderr:
        'knightql: Record 9 was changed: its entry does not match its hash. Nothing was pruned.\n',
    });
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
    expect(await knightql(['prune', ...args], { cwd })).toEqual({
      status,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });

  it('killed at random points, leaves every record in an archive or the history', async () => {
    const [rounds, step] = [8, 700];
    const lines = linesOf(rounds * step + 1);
    const location = await databaseWith(lines);
    const database = await openTestDatabase(location);
    const reader = new HistoryReader(database);
    const folder = temporaryFolder();
    const random = seededRandom(13);
    const countOf = async (table: string) =>
      Number(
        (await database.read((manager) => manager.query(`SELECT COUNT(*) AS n FROM ${table}`)))[0]
          .n,
      );
    const archived = new Set<string>();

    for (let round = 1; round <= rounds; round++) {
      const name = `${round}.jsonl`;
      const archive = join(folder, name);
      const args = ['prune', ...before(round * step + 1), '--archive', archive];
      const { child, exited } = launch(args, { env: { KNIGHTQL_DATABASE: location } });
      const left = lines.length - round * step;
      const mark = left + random(step);
      // Each stage in turn, and a random point of those that show how far they are.
      const isTime = [
        () => readdirSync(folder).some((file) => file.startsWith(name)),
        () => existsSync(archive),
        async () => (await countOf('computation')) <= mark,
        async () => (await countOf('payload')) <= mark + 10,
      ][(round - 1) % 4]!;
      await until(isTime);
      child.kill('SIGKILL');
      await exited;

      const { fault } = await verifyHistory(reader, undefined, new AbortController().signal);
      expect(fault).toBeNull();
      let exported = '';
      for await (const text of exportText(reader, await reader.select({}), 'jsonl'))
        exported += text;
      if (existsSync(archive)) {
        for (const line of await recordsIn(readFileSync(archive, 'utf8'))) archived.add(line);
      }
      const kept = new Set([...archived, ...(await recordsIn(exported))]);
      expect(textOf([...kept]) === textOf(lines), `round ${round}`).toBe(true);
    }

    await knightql(['prune', '--before', '0d', '--discard', '--database', location]);
    expect([await countOf('computation'), await countOf('payload')]).toEqual([1, 2]);
  });

  it('under load on two servers, fails no request and loses no answer', async () => {
    const first = await spawnServer({ database: await databaseWith(linesOf(600)) });
    const servers = [first, await spawnServer({ database: first.database })];
    const loads = servers.map(startLoad);
    const options = { cwd: temporaryFolder(), env: { KNIGHTQL_DATABASE: first.database } };

    let archives = '';
    for (const name of ['1.jsonl', '2.jsonl']) {
      await Promise.all(loads.map((load) => load.moreAnswers(100)));
      const [pruned, verified] = await Promise.all([
        knightql(['prune', '--before', '0s', '--archive', name], options),
        knightql(['verify'], options),
      ]);
      expect([pruned, verified]).toMatchObject([{ status: 0 }, { status: 0 }]);
      archives += readFileSync(join(options.cwd, name), 'utf8');
    }
    await Promise.all(loads.map((load) => load.stop()));
    expect(loads.flatMap(({ errorCodes }) => [...errorCodes])).toEqual([]);

    const lines = await recordsIn(archives + (await (await first.get('/history.jsonl')).text()));
    expectWholeChain(lines);
    const ids = new Set(lines.map((line) => JSON.parse(line).entry.id));
    expect(
      loads.flatMap(({ answers }) => [...answers.keys()]).filter((id) => !ids.has(id)),
    ).toEqual([]);
    expect(await first.ask('{ verifyHistory { intact } }')).toEqual({ intact: true });
  });
});
