import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadSqlite } from '../../src/history/store/sqlite/driver.js';
import { temporaryFolder } from '../support/database.js';

/** Makes a database in WAL mode, with one row that is still only in the log. */
function openWithLog() {
  const folder = temporaryFolder();
  const connection = new (loadSqlite())(join(folder, 'a.sqlite'));
  onTestFinished(() => void connection.close());
  connection.pragma('journal_mode = WAL');
  connection.exec('CREATE TABLE t (n); INSERT INTO t VALUES (7)');
  return { folder, connection };
}

/** Copies the built package as `npm install --ignore-scripts --omit=optional` leaves it. */
function installationWithoutDriver() {
  const root = realpathSync(temporaryFolder());
  const driver = 'node_modules/better-sqlite3';
  mkdirSync(join(root, 'node_modules'));
  for (const name of readdirSync('node_modules')) {
    if (name.startsWith('better-sqlite3')) continue;
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name), 'junction');
  }
  // Another test makes and removes recipes in dist meanwhile.
  const filter = (source: string) => !source.includes('recipe-');
  for (const path of ['package.json', 'dist', `${driver}/package.json`, `${driver}/lib`]) {
    cpSync(path, join(root, path), { recursive: true, filter });
  }
  return { root, driver: join(root, driver) };
}

describe("SQLite's driver", () => {
  it('opens an immutable URI, and makes no file beside it', () => {
    const { folder, connection } = openWithLog();
    connection.close();

    const uri = `${pathToFileURL(connection.name).href}?immutable=1`;
    const reader = new (loadSqlite())(uri, { readonly: true });
    onTestFinished(() => void reader.close());
    expect(reader.prepare('SELECT n FROM t').get()).toEqual({ n: 7 });
    expect(readdirSync(folder)).toEqual(['a.sqlite']);
  });

  // An older SQLite takes the unknown word for PASSIVE, and does checkpoint.
  it('measures the log without a checkpoint', () => {
    const { connection } = openWithLog();
    expect(connection.pragma('wal_checkpoint(NOOP)')).toEqual([
      { busy: 0, log: 3, checkpointed: 0 },
    ]);
  });

  it.each([undefined, '0'])('leaves SQLITE_USE_URI as %s', (value) => {
    const driver = pathToFileURL('dist/src/history/store/sqlite/driver.js').href;
    const program = `(await import('${driver}')).loadSqlite(); console.log(process.env.SQLITE_USE_URI)`;
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
      env: { SQLITE_USE_URI: value },
      encoding: 'utf8',
    });
    expect(stdout).toBe(`${value}\n`);
  });

  it('says in one line what to run when it is not built', () => {
    const { root, driver } = installationWithoutDriver();
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['dist/src/cli/main.js', 'serve', '--port', '0'],
      { cwd: root, env: {}, encoding: 'utf8', timeout: 30_000 },
    );
    expect({ status, stdout, stderr }).toEqual({
      status: 1,
      stdout: '',
      stderr: `knightql: SQLite's driver is not built for Node ${process.versions.node}. Run: npm run install --prefix "${driver}"\n`,
    });
  });
});
