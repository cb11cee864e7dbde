import { writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished, vi } from 'vitest';
import { parseAddress } from '../../src/history/store/postgres/address.js';
import { createDatabase, execute, PASSWORD, startCluster } from '../support/cluster.js';
import { newDatabase, openTestDatabase, sql, temporaryFolder } from '../support/database.js';
import { dialerCount } from '../support/operations.js';
import { knightql, spawnServer } from '../support/program.js';
import { startTestServer } from '../support/server.js';

let cluster: Awaited<ReturnType<typeof startCluster>>;
beforeAll(async () => void (cluster = await startCluster({ tls: true })));
afterAll(() => cluster.destroy());

async function isEncrypted(url: string) {
  const database = await openTestDatabase(url);
  const query = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';
  return (await database.read((manager) => manager.query(query)))[0].ssl;
}

describe('a URL', () => {
  it('keeps a plus sign in a parameter', () => {
    expect(parseAddress('postgres://db/history?password=a+b').attempts[0].password).toBe('a+b');
  });

  it('may name a socket, and a user with an @', async () => {
    await execute(cluster.url, `CREATE ROLE "me@corp" SUPERUSER LOGIN PASSWORD '${PASSWORD}'`);
    const { pathname } = new URL(await createDatabase(cluster.url));
    const socket = `host=${cluster.folder}&port=${cluster.port}&password=${PASSWORD}`;
    for (const [url, user] of [
      [`postgres://knight@${pathname}?${socket}`, 'knight'],
      [
        `postgres://knight:${PASSWORD}@:${cluster.port}${pathname}?host=${cluster.folder}`,
        'knight',
      ],
      [`postgres://${pathname}?${socket}&user=me@corp&sslmode=require`, 'me@corp'],
      [`postgres://me@corp:${PASSWORD}@127.0.0.1:${cluster.port}${pathname}`, 'me@corp'],
    ] as const) {
      const database = await openTestDatabase(url);
      expect(await database.read((manager) => manager.query('SELECT user'))).toEqual([{ user }]);
      expect(database.dialect.location).not.toContain(PASSWORD);
    }
  });

  it('has every part decoded, and takes an IPv6 address and a stray percent sign', () => {
    expect(
      parseAddress('postgres://a%40b:50%off%2F@[::1]:6432/a%24%2Fb').attempts[0],
    ).toMatchObject({
      user: 'a@b',
      password: '50%off/',
      host: '::1',
      port: 6432,
      database: 'a$/b',
    });
  });

  it("may have a $ in its database's name, and no user, who is then the system's", async () => {
    const { username } = userInfo();
    await execute(cluster.url, `CREATE ROLE "${username}" SUPERUSER LOGIN PASSWORD '${PASSWORD}'`);
    await execute(cluster.url, 'CREATE DATABASE "a$b"');
    const url = `postgres://127.0.0.1:${cluster.port}/a%24b`;
    const { status, stderr } = await knightql(['import', '-', '--database', url], {
      env: { PGPASSWORD: PASSWORD },
    });
    expect([status, stderr]).toEqual([0, '']);
    const owners = "SELECT tableowner FROM pg_tables WHERE tablename = 'computation'";
    expect(await sql(`${url}?user=knight&password=${PASSWORD}`, owners)).toEqual([
      { tableowner: username },
    ]);
  });

  it.each([
    'ssl_mode=require',
    'SSLMODE=require',
    'sslcrl=revoked.crl',
    'ssl_min_protocol_version=TLSv1.3',
    'useSSL=true',
    'tls=true',
    'channel_binding=require',
    'gssencmode=require',
    'require_auth=scram-sha-256',
    'requirepeer=postgres',
  ])('with %s, which would not be honoured, is refused by name', (parameter) => {
    expect(() => parseAddress(`postgres://db/history?sslmode=require&${parameter}`)).toThrow(
      `the parameter "${parameter.split('=')[0]}", whose protection`,
    );
  });

  it('gets a warning for each other parameter that has no effect, from a server and a command', async () => {
    const ignored = 'connect_timeout=3&channel_binding=prefer';
    const honoured =
      'application_name=ssl-game&gssencmode=disable&sslsni=1&sslcrl=&lock_timeout=9000';
    const database = `${await createDatabase(cluster.url)}?${ignored}&${honoured}`;
    const warnings = ['connect_timeout', 'channel_binding'].map(
      (name) => `The PostgreSQL URL has the parameter "${name}", which is ignored.`,
    );
    const server = await spawnServer({ database });
    const sessions = "SELECT 1 FROM pg_stat_activity WHERE application_name = 'ssl-game'";
    expect(await execute(cluster.url, sessions)).not.toEqual([]);
    server.child.kill('SIGTERM');
    const lines = (await server.exited).stderr
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.filter(({ level }) => level === 'warn').map(({ msg }) => msg)).toEqual(warnings);
    expect(await knightql(['verify', '--database', database])).toMatchObject({
      status: 0,
      stderr: warnings.map((warning) => `knightql: ${warning}\n`).join(''),
    });
  });

  it.each(['1/hush', '1?hush', '1#hush', '1?a=hush', 'hush/1', 'hush?1', 'hush?a=1'])(
    'with the unescaped password %s is refused, and not printed',
    (password) => {
      expect(() => parseAddress(`postgres://knight:${password}@db/history`)).toThrow(
        /^The .* malformed/,
      );
    },
  );
});

describe('TLS', () => {
  it.each([
    ['', true],
    ['sslmode=disable', false],
    ['sslmode=allow', false],
    ['sslmode=prefer', true],
    ['sslmode=require', true],
    ['sslmode=disable&sslmode=require', true],
    ['sslmode=verify-ca&sslrootcert=ROOT', true],
    ['sslmode=verify-full&sslrootcert=ROOT&host=localhost', true],
    ['sslmode=verify-full&sslrootcert=ROOT', /does not match certificate/],
    ['sslmode=verify-full', /self-signed/],
    ['sslmode=verify-ca', /self-signed/],
    ['ssl=true', /self-signed/],
    ['sslcompression=0', true],
    ['sslmode=require&sslrootcert=/no/such.crt', true],
    ['sslmode=verify-ca&sslrootcert=/no/such.crt', /Cannot read a TLS file/],
    ['port=abc', /malformed/],
    ['sslmode=required', /sslmode "required" is unknown/],
  ])('with a self-signed certificate and "%s" gives %s', async (query, expected) => {
    const root = join(cluster.folder, 'data/server.crt');
    const result = isEncrypted(
      `${await createDatabase(cluster.url)}?${query.replace('ROOT', root)}`,
    );
    if (expected instanceof RegExp) await expect(result).rejects.toThrow(expected);
    else expect(await result).toBe(expected);
  });

  it('is skipped only where it is optional', async () => {
    const url = await createDatabase(inject('postgresUrl')!);
    expect(await isEncrypted(url)).toBe(false);
    await expect(isEncrypted(`${url}?sslmode=require`)).rejects.toThrow(/does not support SSL/);
    const { stderr } = await knightql(['verify', '--database', url], {
      env: { PGSSLMODE: 'require' },
    });
    expect(stderr).toMatch(/does not support SSL/);
  });

  it('that a URL asks for is not turned off by a variable', async () => {
    const url = `${await createDatabase(inject('postgresUrl')!)}?ssl=true`;
    const { stderr } = await knightql(['verify', '--database', url], {
      env: { PGSSLMODE: 'disable' },
    });
    expect(stderr).toMatch(/does not support SSL/);
  });

  it('is kept where pg-native is installed, which would ignore its settings', async () => {
    const NODE_PATH = temporaryFolder();
    const native = 'module.exports = function () { throw new Error("pg-native was used"); };';
    writeFileSync(join(NODE_PATH, 'pg-native.js'), native);
    const url = `${await createDatabase(inject('postgresUrl')!)}?sslmode=verify-full`;
    const { stderr } = await knightql(['verify', '--database', url], { env: { NODE_PATH } });
    expect(stderr).toMatch(/does not support SSL/);
  });

  it('leaves nothing but JSON in the log', async () => {
    const database = `${await createDatabase(cluster.url)}?sslmode=require`;
    const server = await spawnServer({ database });
    await server.ask(dialerCount(), { length: 2 });
    server.child.kill('SIGTERM');
    const lines = (await server.exited).stderr.trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line).level)).toEqual(['info', 'info', 'info']);
  });
});

describe('a change of search_path', () => {
  it('starts no second history, though an import may', async () => {
    const url = await newDatabase();
    await openTestDatabase(url);
    await sql(url, 'CREATE SCHEMA other');
    const moved = `${url}?options=-c%20search_path=other,public`;
    await expect(startTestServer({ database: moved })).rejects.toThrow(
      /its history is in the schema "public", which is not first in search_path/,
    );
    expect(await sql(url, "SELECT 1 FROM pg_tables WHERE schemaname = 'other'")).toEqual([]);

    expect((await knightql(['import', '-', '--database', moved])).status).toBe(0);
    await (await startTestServer({ database: moved })).ask(dialerCount(), { length: 2 });
    expect(await sql(url, 'SELECT sequence FROM other.computation')).toHaveLength(1);
  });
});

describe('a migration', () => {
  it("outlasts a statement's limits, and a server that starts meanwhile waits for it", async () => {
    const url = await newDatabase();
    await sql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET statement_timeout = 2000`);
    // An uncommitted table of the same name holds the migration up, as a large history would.
    const obstacle = new pg.Client(url);
    await obstacle.connect();
    onTestFinished(() => obstacle.end());
    await obstacle.query('BEGIN; CREATE TABLE payload (x int)');

    const starting = Promise.all([1, 2].map(() => startTestServer({ database: url })));
    const waitingLong = `SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
      AND wait_event_type = 'Lock' AND query_start < now() - interval '11 seconds'`;
    const bothWait = async () => (await execute(url, waitingLong)).length === 2;
    await Promise.race([starting, vi.waitUntil(bothWait, { timeout: 40_000, interval: 500 })]);
    await obstacle.query('ROLLBACK');
    for (const server of await starting) await server.ask(dialerCount(), { length: 2 });
  });
});
