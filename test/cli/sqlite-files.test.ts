// These test a SQLite history's files: who can read them, what a prune leaves, and restoring them.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { builtFile } from '../../src/package.js';
import { runCommand } from '../support/command.js';
import { temporaryFolder } from '../support/database.js';
import { copyOfFixtureFile, FIXTURE_EXPORT } from '../support/fixtures.js';
import { dialerCount } from '../support/operations.js';
import { knightql, spawnServer } from '../support/program.js';
import { nextMillisecond } from '../support/until.js';

const modeOf = (file: string) => (statSync(file).mode & 0o777).toString(8);

describe.skipIf(process.platform === 'win32')('the files of a history', () => {
  it('are created for their owner alone', async () => {
    const umask = process.umask(0o022);
    onTestFinished(() => void process.umask(umask));
    const cwd = join(temporaryFolder(), 'new');
    const { ask, database } = await spawnServer({ database: join(cwd, 'served') });
    for (const length of [1, 2]) await ask(dialerCount(), { length });
    await runCommand(['backup', 'backup', '--database', database], { cwd });
    await runCommand(['import', FIXTURE_EXPORT, '--database', 'imported'], { cwd });
    await runCommand(
      ['prune', '--before', '0d', '--archive', 'archive', '--database', 'imported'],
      { cwd },
    );

    expect(readdirSync(cwd).map((name) => `${name} ${modeOf(join(cwd, name))}`)).toEqual(
      ['archive', 'backup', 'imported', 'served', 'served-shm', 'served-wal'].map(
        (name) => `${name} 600`,
      ),
    );
  });

  it('keep the mode that they have', async () => {
    const database = copyOfFixtureFile();
    chmodSync(database, 0o640);
    await (await spawnServer({ database })).ask(dialerCount(), { length: 1 });
    expect([database, `${database}-wal`].map(modeOf)).toEqual(['640', '640']);
  });

  it("are restored by the manual's commands, though a crash has left its -wal file", async () => {
    const cwd = temporaryFolder();
    const server = await spawnServer({ database: join(cwd, 'knightql.sqlite') });
    await server.ask(dialerCount(), { length: 1 });
    await knightql(['backup', 'copy.sqlite'], { cwd });
    for (let length = 2; length < 50; length++) await server.ask(dialerCount(), { length });
    server.child.kill('SIGKILL');
    await server.exited;

    const [, commands] = /To restore,.*?```sh\n(.*?)```/s.exec(
      readFileSync('docs/operations.md', 'utf8'),
    )!;
    const script = `knightql() { "${process.execPath}" "${builtFile('src/cli/main.js')}" "$@"; }\n${commands}`;
    expect(execFileSync('sh', ['-ec', script], { cwd }).toString()).toMatch(
      /^Intact: 1 record.\nUnknown: whether the newest records are missing/m,
    );
    const replaced = readdirSync(cwd).find((name) => name.startsWith('replaced-'));
    const kept = await knightql(['verify', '--database', `${replaced}/knightql.sqlite`], { cwd });
    expect(kept.stdout).toMatch(/^Intact: 49 records/);
  });

  it("are not copied to a name that has another database's -wal file", async () => {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, 'copy-wal'), 'left by a crash');
    const args = ['backup', 'copy', '--database', copyOfFixtureFile()];
    expect(await runCommand(args, { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/copy-wal exists already/),
    });
  });
});

describe('prune --discard', () => {
  it.each(['running', 'stopped'])(
    'leaves no pruned question in the files of a %s server',
    async (state) => {
      const server = await spawnServer();
      const ask = (name: string, count: number) =>
        Promise.all(
          Array.from({ length: count }, (_, index) =>
            server.ask(
              `query ${name}${index} { dialerCount(length: ${1 + (index % 60)}) { count } }`,
            ),
          ),
        );
      for (let round = 0; round < 6; round++) await ask('Discarded', 100);
      await nextMillisecond();
      const before = new Date().toISOString();
      await ask('Kept', 30);
      if (state === 'stopped') server.child.kill('SIGTERM');
      if (state === 'stopped') await server.exited;

      const folder = dirname(server.database);
      const filesWith = (text: string) =>
        readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(text));
      expect(filesWith('Discarded')).not.toEqual([]);
      const pruned = await knightql([
        'prune',
        '--before',
        before,
        '--discard',
        '--database',
        server.database,
      ]);
      expect(pruned.stdout).toMatch(/^Pruned 600 records/);
      expect([filesWith('Discarded'), filesWith('Kept')]).toEqual([[], ['history.sqlite']]);
    },
  );
});
