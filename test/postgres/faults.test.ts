import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { StorageError } from '../../src/history/errors.js';
import { createDatabase, PASSWORD, startCluster } from '../support/cluster.js';
import { dataSourceFor, newDatabase, openTestDatabase, sql } from '../support/database.js';
import { expectOutageAndRecovery } from '../support/load.js';
import { dialerCount } from '../support/operations.js';
import { expectWholeChain } from '../support/oracles/chain.js';
import { spawnServer } from '../support/program.js';
import { startProxy } from '../support/proxy.js';
import { startTestServer } from '../support/server.js';
import { until } from '../support/until.js';

const DIAL = [dialerCount(), { length: 7 }] as const;

describe('PostgreSQL under load', () => {
  it.each(['clean', 'crash'] as const)('is restarted after a %s stop', async (mode) => {
    const cluster = await startCluster();
    onTestFinished(cluster.destroy);
    const server = await spawnServer({ database: await createDatabase(cluster.url) });
    await expectOutageAndRecovery(server, () => cluster.stop(mode), cluster.start);
    expect(server.output.stderr).toContain('storage failed');
    expect(server.output.stdout + server.output.stderr).not.toContain(PASSWORD);
  });

  it('falls silent, and old connections never answer again', { timeout: 180_000 }, async () => {
    const network = await startProxy(await newDatabase());
    const server = await spawnServer({ database: network.url });
    await server.records('id');
    await expectOutageAndRecovery(
      server,
      async () => {
        network.judge = () => 'stall';
        expect((await server.refusal('{ history { totalCount } }')).code).toBe(
          'STORAGE_UNAVAILABLE',
        );
      },
      () => (network.judge = () => 'pass'),
    );
  });
});

describe('a commit whose reply is lost', () => {
  it('gives no answer, and is not written twice', async () => {
    const network = await startProxy(await newDatabase());
    const server = await startTestServer({ database: network.url });
    network.judge = (chunk) => (chunk.includes('COMMIT\0') ? 'lose the reply' : 'pass');
    expect((await server.refusal(...DIAL)).code).toBe('STORAGE_UNAVAILABLE');
    network.judge = () => 'pass';
    await server.ask(dialerCount(), { length: 8 });

    expect(await server.records('input')).toEqual([
      { input: { length: 7 } },
      { input: { length: 8 } },
    ]);
    expectWholeChain(await server.lines());
  });
});

describe('a server that stalls with the lock', () => {
  it.each([
    ['before its commit', 'COMMIT\0', 'stall'],
    ['halfway through a statement', 'INSERT INTO "computation"', 'stall halfway'],
  ] as const)('%s does not block another for ever', async (_, marker, verdict) => {
    const database = await newDatabase();
    const network = await startProxy(database);
    const [stalled, other] = [
      await startTestServer({ database: network.url }),
      await startTestServer({ database }),
    ];
    let hasStalled = false;
    network.judge = (chunk) => (chunk.includes(marker) && (hasStalled = true) ? verdict : 'pass');
    const unanswered = stalled.refusal(...DIAL);
    await vi.waitUntil(() => hasStalled, { timeout: 10_000 });
    network.judge = () => 'pass';

    await vi.waitUntil(async () => (await other.query(...DIAL)).errors === undefined, {
      timeout: 25_000,
    });
    expect((await unanswered).code).toBe('STORAGE_UNAVAILABLE');
    await stalled.ask(...DIAL);
    const lines = await other.lines();
    expect(lines).toHaveLength(2);
    expectWholeChain(lines);
  });
});

describe('a connection that is lost between two statements', () => {
  it.each(['read', 'write'] as const)('is a storage error in a %s', async (mode) => {
    const location = await newDatabase();
    const database = await openTestDatabase(location);
    const work = database[mode](async (manager) => {
      const [{ pid }] = await manager.query('SELECT pg_backend_pid() AS pid');
      await sql(location, `SELECT pg_terminate_backend(${pid})`);
      await until(() => manager.queryRunner!.isReleased);
      await manager.query('SELECT 1');
    });
    await expect(work).rejects.toThrow(StorageError);
  });

  it('is STORAGE_UNAVAILABLE wherever it strikes a busy server', async () => {
    const server = await startTestServer();
    const admin = await dataSourceFor(server.database);
    onTestFinished(() => admin.destroy());
    const codes: string[] = [];
    const keepAsking = async (document: string) => {
      while (codes.length < 300) {
        const { errors = [] } = await server.query(document);
        codes.push(...errors.map(({ extensions }) => extensions.code));
      }
    };
    const keepTerminating = async () => {
      while (codes.length < 300) {
        await admin.query(`SELECT pg_terminate_backend(pid), pg_sleep(0.01) FROM pg_stat_activity
          WHERE datname = current_database() AND pid <> pg_backend_pid()`);
      }
    };
    const documents = ['{ dialerCount(length: 2) { count } }', '{ history { totalCount } }'];
    await Promise.all([keepTerminating(), ...[...documents, ...documents].map(keepAsking)]);
    expect(new Set(codes)).toEqual(new Set(['STORAGE_UNAVAILABLE']));
  });
});
