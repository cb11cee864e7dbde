import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { createDatabase, PASSWORD } from '../support/cluster.js';
import {
  newDatabase,
  openTestDatabase,
  openTestStore,
  sql,
  temporaryFolder,
} from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';
import { copyOfFixtureFile, FIXTURE_TEXT } from '../support/fixtures.js';
import { verdictOn } from '../support/histories.js';
import { dialerCount, replay } from '../support/operations.js';
import { knightql } from '../support/program.js';
import { startTestServer } from '../support/server.js';

describe('several servers', () => {
  it('migrate once when they start together', async () => {
    const database = await newDatabase();
    await Promise.all(Array.from({ length: 6 }, () => openTestStore(database)));
    expect(await sql(database, 'SELECT name FROM knightql_migrations')).toHaveLength(2);
  });

  it('say how to set a signing key if they have none, and answer all else', async () => {
    const server = await startTestServer();
    const { computationId: id } = await server.ask(dialerCount('computationId'), { length: 2 });
    for (const field of [
      'signedCheckpoint { note }',
      'consistencyProof(from: 1, to: 1)',
      `computation(id: "${id}") { receipt }`,
    ]) {
      expect(await server.refusal(`{ ${field} }`)).toEqual({
        code: 'NO_SIGNING_KEY',
        message: expect.stringMatching(/knightql keygen.*--signing-key or KNIGHTQL_SIGNING_KEY/),
      });
    }
  });

  it("take each other's records and cursors at once", async () => {
    const database = await newDatabase();
    const [a, b] = await Promise.all([
      startTestServer({ database }),
      startTestServer({ database }),
    ]);
    const { computationId: id } = await a.ask(dialerCount('computationId'), { length: 3 });
    expect(await b.ask(replay(), { id })).toEqual({ outcome: 'IDENTICAL' });
    const { pageInfo } = await a.ask('{ history(first: 1) { pageInfo { endCursor } } }');
    expect(
      await b.ask(`{ history(after: "${pageInfo.endCursor}") { edges { node { id } } } }`),
    ).toEqual({ edges: [{ node: { id } }] });
  });

  it("sync and see the latest head, whatever the database's defaults", async () => {
    const location = await newDatabase();
    const name = new URL(location).pathname.slice(1);
    await sql(location, `ALTER DATABASE ${name} SET synchronous_commit = off`);
    await sql(location, `ALTER DATABASE ${name} SET default_transaction_isolation = serializable`);
    const settings =
      "SELECT current_setting('synchronous_commit') AS sync, current_setting('transaction_isolation') AS isolation";
    expect(
      await (await openTestDatabase(location)).write((manager) => manager.query(settings)),
    ).toEqual([{ sync: 'on', isolation: 'read committed' }]);
  });
});

describe('one process', () => {
  it('opens and writes a history of each kind at once', async () => {
    const locations = [await newDatabase(), join(temporaryFolder(), 'history.sqlite')];
    for (const store of await Promise.all(locations.map(openTestStore))) {
      await appenderFor(store)({ input: { text: 'long '.repeat(100) } });
      expect(await verdictOn(store)).toMatchObject({ intact: true, checked: 1 });
    }
  });
});

describe('the commands', () => {
  it('move a history from SQLite to PostgreSQL and back, unchanged', async () => {
    let from = copyOfFixtureFile();
    for (const to of [await newDatabase(), join(temporaryFolder(), 'back.sqlite')]) {
      const { stdout: input } = await knightql(['export', '--database', from]);
      expect((await knightql(['import', '-', '--database', to], { input })).stdout).toMatch(
        /^Imported 12 records/,
      );
      expect((await knightql(['verify', '--recompute', '--database', to])).status).toBe(0);
      from = to;
    }
    expect((await knightql(['export', '--database', from])).stdout).toBe(FIXTURE_TEXT);
  });

  it('say why they stop, and never with the password', async () => {
    const history = await newDatabase();
    await openTestStore(history);
    const foreign = await newDatabase();
    await sql(foreign, 'CREATE TABLE notes (text text)');
    const latin = await createDatabase(
      inject('postgresUrl')!,
      'ENCODING LATIN1 TEMPLATE template0',
    );
    const serve = (database: string) => ['--port', '0', '--database', database];

    const cases: [string[], RegExp][] = [
      [['backup', 'copy', '--database', history], /use pg_dump/],
      [['verify', '--database', await newDatabase()], /not a KnightQL history/],
      [serve(foreign), /not a KnightQL history/],
      [serve(latin), /must be UTF8/],
      [serve(history.replace(PASSWORD, `${PASSWORD}-wrong`)), /password authentication failed/],
      [serve(`${history.replace(`:${PASSWORD}`, '')}x?password=${PASSWORD}`), /does not exist/],
      [serve(history.replace(PASSWORD, `1/${PASSWORD}`)), /URL is malformed/],
      [serve(history.replace('postgres:', 'postgress:')), /must start with postgres:\/\//],
      [serve(`"${history}"`), /with no quotes/],
      [serve(`host=127.0.0.1 password=${PASSWORD}`), /must start with postgres/],
      [[history], /is not a command/],
      [[`--databse=${history}`], /unknown option/],
    ];
    for (const [args, message] of cases) {
      const { status, stdout, stderr } = await knightql(args);
      expect([status > 0, stdout, stderr]).toEqual([true, '', expect.stringMatching(message)]);
      expect(stderr).not.toContain(PASSWORD);
    }
  });
});
