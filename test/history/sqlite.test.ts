import { statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openTestDatabase } from '../support/database.js';
import { at, shortestPath } from '../support/operations.js';
import { startTestServer } from '../support/server.js';

describe('on SQLite', () => {
  // Killing the process cannot tell FULL from NORMAL; only a power cut can.
  it('the writer syncs every commit', async () => {
    const database = await openTestDatabase();
    const pragma = (name: string) => database.write((manager) => manager.query(`PRAGMA ${name}`));
    expect(await pragma('synchronous')).toEqual([{ synchronous: 2 }]);
    expect(await pragma('journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  });

  it('a reader sees no uncommitted row', async () => {
    const database = await openTestDatabase();
    const seen = await database.write(async (manager) => {
      await manager.query(`INSERT INTO payload VALUES (x'00', x'00')`);
      return database.read((reader) => reader.query('SELECT * FROM payload'));
    });
    expect(seen).toEqual([]);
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
