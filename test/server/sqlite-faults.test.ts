import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { loadSqlite } from '../../src/history/storage/sqlite-driver.js';
import { temporaryFolder } from '../support/database.js';
import { copyOfFixtureFile } from '../support/fixtures.js';
import { expectOutageAndRecovery } from '../support/load.js';
import { knightql, spawnServer } from '../support/program.js';

const Sqlite = loadSqlite();

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

describe('storage that fails under load', () => {
  // A limit on file size makes the kernel refuse writes as a full disk does, and needs no root.
  it.runIf(hasPrlimit)('is full, and then has room', async () => {
    const server = await spawnServer();
    const limit = (bytes: string) =>
      execFileSync('prlimit', ['--pid', String(server.child.pid), `--fsize=${bytes}:`]);
    await expectOutageAndRecovery(
      server,
      () => limit('200000'),
      () => limit('unlimited'),
    );
  });

  it('is locked by another process, and then is not', async () => {
    const server = await spawnServer();
    const other = new Sqlite(server.database);
    await expectOutageAndRecovery(
      server,
      () => other.exec('BEGIN IMMEDIATE'),
      () => other.close(),
    );
  });

  it('answers reads while a write waits for the lock', async () => {
    const server = await spawnServer();
    const other = new Sqlite(server.database).exec('BEGIN IMMEDIATE');
    const waiting = server.ask('{ dialerCount(length: 1) { count } }');
    await vi.waitUntil(async () =>
      (await (await server.get('/metrics')).text()).includes('writer_queue_depth 1'),
    );
    expect(await server.records('id')).toEqual([]);
    other.close();
    expect(await waiting).toEqual({ count: '10' });
  });

  it('is taken away, and then put back', async () => {
    const server = await spawnServer();
    const away = `${server.database}.away`;
    await expectOutageAndRecovery(
      server,
      () => renameSync(server.database, away),
      () => renameSync(away, server.database),
    );
  });
});

function change(file: string, statement: string) {
  new Sqlite(file).exec(statement).close();
  return file;
}

function overwrite(file: string, edit: (bytes: Buffer) => Uint8Array | string) {
  writeFileSync(file, edit(readFileSync(file)));
  return file;
}

describe('a file that is no sound history', () => {
  it.each<[string, () => string, RegExp]>([
    [
      'text',
      () => overwrite(copyOfFixtureFile(), () => 'dear diary\n'.repeat(99)),
      /not a database/,
    ],
    [
      'cut short',
      () => overwrite(copyOfFixtureFile(), (bytes) => bytes.subarray(0, -5000)),
      /malformed|corrupt/,
    ],
    [
      'with a page wiped',
      () => overwrite(copyOfFixtureFile(), (bytes) => bytes.fill(0, 5 * 4096, 6 * 4096)),
      /malformed|corrupt/,
    ],
    [
      "another program's",
      () => change(join(temporaryFolder(), 'notes.db'), 'CREATE TABLE notes (text)'),
      /not a KnightQL history/,
    ],
    [
      'of a later migration',
      () => change(copyOfFixtureFile(), "INSERT INTO knightql_migrations VALUES (9, 9, 'Later9')"),
      /a newer KnightQL wrote it/,
    ],
    [
      'of a later format',
      () => change(copyOfFixtureFile(), 'UPDATE computation SET version = 2 WHERE sequence = 12'),
      /a newer KnightQL wrote it/,
    ],
  ])('is refused at start and left untouched: %s', async (_, make, message) => {
    const file = make();
    const before = readFileSync(file);
    const result = await knightql(['--port', '0', '--database', file]);
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).toMatch(/^knightql: Cannot open .*\n$/);
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});
