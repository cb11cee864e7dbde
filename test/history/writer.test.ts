import { randomBytes } from 'node:crypto';
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { StorageError } from '../../src/history/errors.js';
import { CanonicalText } from '../../src/history/format/canonical-json.js';
import { PostgresConnection } from '../../src/history/store/postgres/connection.js';
import { SqliteWriter } from '../../src/history/store/sqlite/writer.js';
import { WriterThread } from '../../src/history/write/writer-thread.js';
import { newDatabase, openTestDatabase, openTestStore, sql } from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';
import { dialerCount } from '../support/operations.js';
import { expectWholeChain } from '../support/oracles/chain.js';
import { startTestServer } from '../support/server.js';

describe('the writer', () => {
  it('commits what arrives together in as few batches as a statement allows', async () => {
    const database = await openTestStore();
    const commit = vi.spyOn(database, 'write');
    const append = appenderFor(database);
    const rows = await Promise.all(Array.from({ length: 1400 }, () => append()));
    expect(rows.map(({ sequence }) => sequence)).toEqual(
      Array.from({ length: 1400 }, (_, i) => i + 1),
    );
    expect(commit).toHaveBeenCalledTimes(3);
  });

  it('does not make small records wait while a large one is compressed', async () => {
    const append = appenderFor(await openTestStore());
    const large = append({ outcome: { count: randomBytes(2 ** 22).toString('hex') } });
    const rows = await Promise.all([append(), append(), large]);
    expect(rows.map(({ sequence }) => sequence)).toEqual([1, 2, 3]);
  });

  it.each([
    ['small', 1],
    ['large', 2 ** 20],
  ])('makes %s records that arrive together wait out a fault together', async (_, digits) => {
    const store = await openTestStore();
    const write = vi.spyOn(store, 'write').mockRejectedValue(new StorageError('It is locked.'));
    const append = appenderFor(store);
    const outcome = { count: '1'.repeat(digits) };
    const results = await Promise.allSettled(Array.from({ length: 10 }, () => append({ outcome })));
    expect(results.map(({ status }) => status)).toEqual(Array(10).fill('rejected'));
    expect(write).toHaveBeenCalledTimes(1);
  });

  it('acknowledges nothing whose commit failed, and leaves no gap for it', async () => {
    const database = await openTestStore();
    const append = appenderFor(database);
    const first = await append();
    const spies = [SqliteWriter, PostgresConnection].map(({ prototype }) =>
      vi.spyOn(prototype, 'commit').mockRejectedValueOnce(new Error('disk I/O error')),
    );
    onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
    await expect(append()).rejects.toThrow(StorageError);
    expect(await append()).toMatchObject({ sequence: 2, previousHash: first.hash });
  });

  it("dates no record before the last, though its clock is behind another writer's", async () => {
    const location = await newDatabase();
    const first = await appenderFor(await openTestStore(location))();
    const append = appenderFor(await openTestStore(location));
    const clock = vi.spyOn(Date, 'now').mockReturnValue(first.createdAt - 60_000);
    onTestFinished(() => clock.mockRestore());
    expect((await append()).createdAt).toBe(first.createdAt);
  });

  it('does not go on with a history that has lost its last record, however long that has grown', async () => {
    const location = await newDatabase();
    const append = appenderFor(await openTestStore(location));
    await append();
    await append();
    await sql(location, 'DELETE FROM computation WHERE sequence = 2');
    const other = appenderFor(await openTestStore(location));
    for (let records = 1; records <= 3; records++) {
      await expect(append()).rejects.toThrow(/replaced while in use: it no longer holds record 2/);
      await other();
    }
  });

  it('repairs a damaged copy of a text that a new record refers to', async () => {
    const document = `${dialerCount()} # ${'padding '.repeat(100)}`;
    const { ask, database } = await startTestServer();
    await ask(document, { length: 2 });
    await sql(database, 'UPDATE payload SET content = hash');
    expect(await ask('{ verifyHistory { intact } }')).toEqual({ intact: false });
    await ask(document, { length: 3 });
    expect(await ask('{ verifyHistory { checked } }')).toEqual({ checked: 2 });
  });

  it('rethrows a bug unchanged, and reports only database failures as storage errors', async () => {
    const database = await openTestDatabase();
    const bug = new Error('a bug');
    await expect(database.write(() => Promise.reject(bug))).rejects.toBe(bug);
    await expect(database.read(() => Promise.reject(bug))).rejects.toBe(bug);
    const badSql = await database
      .read((manager) => manager.query('SELECT FROM FROM'))
      .catch((error) => error);
    expect(badSql.message).toMatch(/syntax error/);
    expect(badSql).not.toBeInstanceOf(StorageError);
    const missingTable = database.read((manager) => manager.query('SELECT * FROM nowhere'));
    await expect(missingTable).rejects.toThrow(StorageError);
  });

  it("reports a bug on its thread with the bug's stack", async () => {
    const location = await newDatabase();
    await openTestStore(location);
    const thread = new WriterThread(location, () => Promise.resolve());
    onTestFinished(() => thread.close());
    const text = CanonicalText.of({});
    const request = { names: null, document: text, variables: text };
    const nameless: any = { fields: {}, input: text, outcome: text, request };
    const error = await thread.commit([nameless]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(TypeError);
    expect(error.stack).toMatch(/chain-writer/);
  });

  it('gives no answer when its thread crashes, and goes on with another', async () => {
    const server = await startTestServer();
    await server.ask(dialerCount(), { length: 1 });
    const post = vi.spyOn(Worker.prototype, 'postMessage').mockImplementationOnce(function (
      this: Worker,
    ) {
      void this.terminate();
    });
    onTestFinished(() => post.mockRestore());
    expect((await server.refusal(dialerCount(), { length: 2 })).code).toBe('STORAGE_UNAVAILABLE');

    await server.ask(dialerCount(), { length: 3 });
    expect(await server.records('input')).toEqual([
      { input: { length: 1 } },
      { input: { length: 3 } },
    ]);
    expectWholeChain(await server.lines());
  });

  it('stores a large text once, compressed, across restarts', async () => {
    const document = `${dialerCount()} # ${'padding '.repeat(10_000)}`;
    const first = await startTestServer();
    await Promise.all([1, 2, 3].map(() => first.ask(document, { length: 20_000 })));
    await first.close();
    const second = await startTestServer({ database: first.database });
    const { count } = await second.ask(document, { length: 20_000 });

    const payloads = await sql(first.database, 'SELECT length(content) AS bytes FROM payload');
    expect(payloads).toHaveLength(2);
    expect(payloads[0].bytes + payloads[1].bytes).toBeLessThan(count.length);
    expect(
      await second.records('request { document } result { ... on DialerCountResult { count } }'),
    ).toEqual(Array(4).fill({ request: { document }, result: { count } }));
  });
});
