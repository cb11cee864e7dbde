import { execFileSync, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadSqlite } from '../../src/history/store/sqlite/driver.js';
import { temporaryFolder } from '../support/database.js';
import { copyOfFixtureFile, databaseWith } from '../support/fixtures.js';
import { linesOf, pruneTo } from '../support/histories.js';
import { expectAllRecorded, expectOutageAndRecovery, startLoad } from '../support/load.js';
import { knightql, spawnServer } from '../support/program.js';
import { until } from '../support/until.js';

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
      () => limit('4000'),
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
    // The first reads are slow, and must not use up the time for which the write waits.
    await Promise.all([server.records('id'), server.whenGauge('writer_queue_depth', 0)]);
    const other = new Sqlite(server.database).exec('BEGIN IMMEDIATE');
    const waiting = server.ask('{ dialerCount(length: 1) { count } }');
    await server.whenGauge('writer_queue_depth', 1);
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

const DIAL = '{ dialerCount(length: 1) { count } }';

/** Starts a server, has it answer at least this many questions, and leaves it idle. */
async function serverWithAnswers(count: number, options?: Parameters<typeof spawnServer>[0]) {
  const server = await spawnServer(options);
  const load = startLoad(server);
  await load.moreAnswers(count);
  await load.stop();
  return { ...server, answers: load.answers };
}

describe('a live history', () => {
  it.each([[['-wal']], [['-shm']], [['-wal', '-shm']]])(
    'whose %j is deleted loses no answer at a kill',
    async (suffixes) => {
      const server = await spawnServer();
      const load = startLoad(server);
      await load.moreAnswers(100);
      await server.ask('{ history { totalCount } }');
      for (const suffix of suffixes) rmSync(server.database + suffix);
      await until(() => load.errorCodes.size > 0);
      await load.moreAnswers(100);
      await load.stop();
      expect([...load.errorCodes]).toEqual(['STORAGE_UNAVAILABLE']);
      await expectAllRecorded(server, load.answers);

      server.child.kill('SIGKILL');
      await server.exited;
      await expectAllRecorded(await spawnServer({ database: server.database }), load.answers);
    },
  );

  it('whose -wal is deleted under two servers stays one chain', async () => {
    const first = await serverWithAnswers(50);
    const second = await serverWithAnswers(50, { database: first.database });
    rmSync(`${first.database}-wal`);
    const answers = new Map([...first.answers, ...second.answers]);
    for (const server of [first, second]) {
      const load = startLoad(server);
      await load.moreAnswers(50);
      await load.stop();
      for (const [id, count] of load.answers) answers.set(id, count);
    }
    await expectAllRecorded(first, answers);
    for (const { child } of [first, second]) child.kill('SIGKILL');
    await expectAllRecorded(await spawnServer({ database: first.database }), answers);
  });

  it.each([
    ['copied', copyFileSync],
    ['moved', renameSync],
  ])('with an older backup %s over it gives no more answers', async (_, replace) => {
    const first = await serverWithAnswers(30);
    const { database } = first;
    const backup = join(temporaryFolder(), 'backup.sqlite');
    await knightql(['backup', backup, '--database', database]);
    await serverWithAnswers(100, { database }).then(({ child }) => child.kill('SIGKILL'));
    first.child.kill('SIGKILL');

    const server = await serverWithAnswers(5, { database });
    replace(backup, database);
    for (let attempt = 0; attempt < 3; attempt++) {
      expect((await server.refusal(DIAL)).code).toBe('STORAGE_UNAVAILABLE');
      expect((await server.get('/healthz')).status).toBe(503);
    }
    await until(() => server.output.stderr.includes('was replaced while in use'));
  });

  it('whose -wal is emptied gives no more answers', async () => {
    const server = await serverWithAnswers(50);
    truncateSync(`${server.database}-wal`);
    for (let attempt = 0; attempt < 3; attempt++) {
      expect((await server.refusal(DIAL)).code).toBe('STORAGE_UNAVAILABLE');
    }
    expect((await server.get('/healthz')).status).toBe(503);
  });

  it('whose -wal is deleted while it is idle saves what was in it', async () => {
    const { database, answers, child } = await serverWithAnswers(50);
    const stored = () => knightql(['verify', '--database', database]);
    rmSync(`${database}-wal`);
    await until(async () => (await stored()).stdout.startsWith(`Intact: ${answers.size} `));
    child.kill('SIGKILL');
    await expectAllRecorded(await spawnServer({ database }), answers);
  });

  it.each<[string, (file: string) => void]>([
    ['touched', (file) => utimesSync(file, new Date(), new Date())],
    ['vacuumed', (file) => change(file, 'VACUUM; PRAGMA wal_checkpoint(TRUNCATE)')],
  ])('that is %s, idle or under load, fails no request', async (_, disturb) => {
    const database = await databaseWith(linesOf(1000));
    await pruneTo(database, 990);
    const server = await serverWithAnswers(20, { database });
    disturb(database);
    expect((await server.get('/healthz')).status).toBe(200);

    const load = startLoad(server);
    for (let round = 0; round < 10; round++) {
      await load.moreAnswers(50);
      disturb(database);
    }
    await load.stop();
    expect([...load.errorCodes]).toEqual([]);
    expect(server.output.stderr).not.toContain('storage failed');
    expect(await server.ask('{ verifyHistory { intact checked } }')).toEqual({
      intact: true,
      checked: 10 + server.answers.size + load.answers.size,
    });
  });

  it('with an older copy of the same size over it, under load, gives no more answers', async () => {
    // Pruning leaves room, so the file does not grow.
    const database = await databaseWith(linesOf(3000));
    await pruneTo(database, 2990);
    const older = readFileSync(database);
    const { child, exited } = await serverWithAnswers(100, { database });
    child.kill();
    await exited;

    const server = await spawnServer({ database });
    const load = startLoad(server);
    await load.moreAnswers(50);
    expect(statSync(database).size).toBe(older.length);
    writeFileSync(database, older, { flag: 'r+' });
    await until(() => server.output.stderr.includes('was replaced while in use'));
    await load.stop();
    expect((await server.refusal(DIAL)).code).toBe('STORAGE_UNAVAILABLE');
  });

  it("takes another process's checkpoints for no damage", async () => {
    const server = await spawnServer();
    const other = new Sqlite(server.database);
    const load = startLoad(server);
    for (let round = 0; round < 20; round++) {
      await load.moreAnswers(20);
      other.pragma('wal_checkpoint(PASSIVE)');
    }
    await load.stop();
    other.close();
    expect([...load.errorCodes]).toEqual([]);
  });
});

// This command gives the server a small private mount, which ends with the server.
const onSmallDisk = (folder: string) => [
  ...['unshare', '--map-root-user', '--mount', 'sh', '-c'],
  `mount -t tmpfs -o size=4m tmpfs "$0" && exec "$@"`,
  folder,
];
const [unshare, ...mountOnly] = onSmallDisk(tmpdir());
const canMount = spawnSync(unshare!, [...mountOnly, 'true']).status === 0;

describe('the log', () => {
  it.runIf(canMount)('leaves most of a small disk to the records', async () => {
    const folder = temporaryFolder();
    const database = join(folder, 'history.sqlite');
    const server = await spawnServer({ database, under: onSmallDisk(folder) });
    const load = startLoad(server);
    await load.moreAnswers(3000);
    await load.stop();
    expect([...load.errorCodes]).toEqual([]);
  });

  it('is freed by a restart', async () => {
    const { child, exited, database } = await serverWithAnswers(200);
    child.kill('SIGKILL');
    await exited;
    expect(statSync(`${database}-wal`).size).toBeGreaterThan(300_000);
    await spawnServer({ database });
    expect(statSync(`${database}-wal`).size).toBeLessThan(100_000);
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

  it('is refused under a name with a space after it too', async () => {
    const file = change(join(temporaryFolder(), 'other.db'), 'CREATE TABLE notes (text)');
    const before = readFileSync(file);
    const { status, stderr } = await knightql(['--port', '0', '--database', `${file} `]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/not a KnightQL history/)]);
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});
