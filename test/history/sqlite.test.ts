import { statSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { HistoryReader } from '../../src/history/read/reader.js';
import { loadSqlite } from '../../src/history/storage/sqlite/driver.js';
import { openTestDatabase, sql } from '../support/database.js';
import { appenderFor } from '../support/drafts.js';
import { copyOfFixtureFile } from '../support/fixtures.js';
import { at, shortestPath } from '../support/operations.js';
import { startTestServer } from '../support/server.js';

const Sqlite = loadSqlite();

describe('on SQLite', () => {
  // Killing the process cannot tell FULL from NORMAL; only a power cut can.
  it('the writer syncs every commit', async () => {
    const database = await openTestDatabase();
    const pragma = (name: string) => database.write((manager) => manager.query(`PRAGMA ${name}`));
    expect(await pragma('synchronous')).toEqual([{ synchronous: 2 }]);
    expect(await pragma('journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  });

  it('a scan prepares no new statement for each step', async () => {
    const database = await openTestDatabase();
    const append = appenderFor(database);
    await Promise.all(Array.from({ length: 2500 }, () => append()));
    const prepare = vi.spyOn(Sqlite.prototype, 'prepare');
    onTestFinished(() => prepare.mockRestore());

    let batches = 0;
    for await (const rows of (await new HistoryReader(database).select({})).batches())
      batches += Math.sign(rows.length);
    expect(batches).toBe(20);
    expect(prepare).toHaveBeenCalledTimes(2);
  });

  it('a reader sees no uncommitted row', async () => {
    const database = await openTestDatabase();
    const seen = await database.write(async (manager) => {
      await manager.query(`INSERT INTO payload VALUES (x'00', x'00')`);
      return database.read((reader) => reader.query('SELECT * FROM payload'));
    });
    expect(seen).toEqual([]);
  });

  it.each([
    ['sequence = -9007199254741000 WHERE sequence = 12', 0],
    ['sequence = 9007199254740993 WHERE sequence = 12', 0],
    [`createdAt = printf('0x%x', createdAt) WHERE sequence = 5`, 5],
    ['createdAt = createdAt + 0.5 WHERE sequence = 5', 5],
    ['hash = lower(hex(hash)) WHERE sequence = 5', 5],
    ['kind = CAST(kind AS blob) WHERE sequence = 5', 5],
    ['input = CAST(input AS blob) WHERE sequence = 5', 5],
    [`durationMs = 'slow' WHERE sequence = 5`, 5],
  ])('verification sees a value of the wrong type or size: %s', async (change, sequence) => {
    const { ask, database } = await startTestServer({ database: copyOfFixtureFile() });
    await sql(database, `UPDATE computation SET ${change}`);
    expect(await ask('{ verifyHistory { fault { sequence } } }')).toEqual({ fault: { sequence } });
  });

  it.each([0, 4, 8])(
    'a record with %i traps takes at most 1.5 KB, indexes included',
    async (traps) => {
      const server = await startTestServer();
      const records = 1000;
      for (let sent = 0; sent < records; sent += 50) {
        await Promise.all(
          Array.from({ length: 50 }, (_, i) =>
            server.ask(
              shortestPath('moves path { name }'),
              {
                board: { size: 100 + sent },
                start: at(0, i),
                end: at(99, 99 - i),
                traps: Array.from({ length: traps }, (_, n) => at(1 + 11 * n, (i * n) % 100)),
              },
              { 'apollographql-client-name': 'an ordinary client' },
            ),
          ),
        );
      }
      await server.close();
      expect(statSync(server.database).size / records).toBeLessThanOrEqual(1500);
    },
  );
});
