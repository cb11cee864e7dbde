import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ChainVerifier } from '../../src/history/audit/chain.js';
import { exportText } from '../../src/history/audit/export.js';
import { verifyExport } from '../../src/history/audit/verify-export.js';
import { verifyHistory } from '../../src/history/audit/verify-stored.js';
import { runCommand } from '../support/command.js';
import { openTestDatabase, openTestStore, temporaryFolder } from '../support/database.js';
import { bytesOf, databaseWith } from '../support/fixtures.js';
import { linesOf, textOf, timeOf } from '../support/histories.js';
import { startLoad } from '../support/load.js';
import { seededRandom } from '../support/oracles/boards.js';
import { expectWholeChain } from '../support/oracles/chain.js';
import { knightql, launch, spawnServer } from '../support/program.js';
import { until } from '../support/until.js';

const before = (sequence: number) => ['--before', timeOf(sequence).toISOString()];

/** Verifies an export, and returns the lines of its records. */
async function recordsIn(text: string) {
  const records = verifyExport(bytesOf(text), new ChainVerifier());
  while (!(await records.next()).done);
  return text.split('\n').filter((line) => line.startsWith('{"entry"'));
}

describe('prune', () => {
  it('killed at random points, leaves every record in an archive or the history', async () => {
    const [rounds, step] = [8, 700];
    const lines = linesOf(rounds * step + 1);
    const location = await databaseWith(lines);
    const database = await openTestDatabase(location);
    const store = await openTestStore(location);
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
      // Each round kills the prune at the next stage, and at a random point in the deleting stages.
      const isTime = [
        () => readdirSync(folder).some((file) => file.startsWith(name)),
        () => existsSync(archive),
        async () => (await countOf('computation')) <= mark,
        async () => (await countOf('payload')) <= mark + 10,
      ][(round - 1) % 4]!;
      await until(isTime);
      child.kill('SIGKILL');
      await exited;

      const { fault } = await verifyHistory(store, undefined);
      expect(fault).toBeNull();
      let exported = '';
      for await (const text of exportText(await store.select({}), 'jsonl')) exported += text;
      if (existsSync(archive)) {
        for (const line of await recordsIn(readFileSync(archive, 'utf8'))) archived.add(line);
      }
      const kept = new Set([...archived, ...(await recordsIn(exported))]);
      expect(textOf([...kept]) === textOf(lines), `round ${round}`).toBe(true);
    }

    await runCommand(['prune', '--before', '0d', '--discard', '--database', location]);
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
        knightql(['prune', '--before', '0d', '--archive', name], options),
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
