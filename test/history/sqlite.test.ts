import { copyFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { StorageError } from '../../src/history/errors.js';
import { loadSqlite } from '../../src/history/store/sqlite/driver.js';
import { openTestDatabase, openTestStore, sql, temporaryFolder } from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';
import { copyOfFixtureFile, databaseWith } from '../support/fixtures.js';
import { linesOf, pruneTo, verdictOn } from '../support/histories.js';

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
    const database = await openTestStore();
    const append = appenderFor(database);
    await Promise.all(Array.from({ length: 2500 }, () => append()));
    const prepare = vi.spyOn(Sqlite.prototype, 'prepare');
    onTestFinished(() => prepare.mockRestore());

    let batches = 0;
    for await (const rows of (await database.select({})).scan()) batches += Math.sign(rows.length);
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
    const location = copyOfFixtureFile();
    const store = await openTestStore(location);
    await sql(location, `UPDATE computation SET ${change}`);
    expect((await verdictOn(store)).fault).toMatchObject({ sequence });
  });

  it('a blob, a number or a text where it does not belong is a fault in every column', async () => {
    const store = await openTestStore(copyOfFixtureFile());
    const other = new Sqlite(store.location);
    onTestFinished(() => void other.close());
    const row = other.prepare('SELECT * FROM computation WHERE sequence = 5').get() as object;
    for (const [column, value] of Object.entries(row).filter(([name]) => name !== 'sequence')) {
      const update = other.prepare(`UPDATE computation SET ${column} = ? WHERE sequence = 5`);
      for (const wrong of [Buffer.from(String(value)), Buffer.alloc(0), Infinity, 'wrong']) {
        update.run(wrong);
        expect((await verdictOn(store)).fault, column).toMatchObject({ sequence: 5 });
        expect(await (await store.select({})).take(12, 'ASC')).toHaveLength(12);
      }
      update.run(value);
    }
    expect((await verdictOn(store)).intact).toBe(true);
  });

  it.each<[string, (file: string) => void]>([
    ['a touch', (file) => utimesSync(file, new Date(0), new Date(0))],
    [
      'a VACUUM',
      (file) => new Sqlite(file).exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)').close(),
    ],
  ])('%s of the file fails no write', async (_, disturb) => {
    const location = await databaseWith(linesOf(300));
    await pruneTo(location, 290);
    const append = appenderFor(await openTestStore(location));
    await append();
    disturb(location);
    expect([(await append()).sequence, (await append()).sequence]).toEqual([302, 303]);
  });

  it.each(['is empty', 'has newer records'])(
    'an older copy of the same size stops all writing, also if the log %s',
    async (log) => {
      const location = await databaseWith(linesOf(300));
      await pruneTo(location, 290);
      const older = join(temporaryFolder(), 'older.sqlite');
      copyFileSync(location, older);
      const append = appenderFor(await openTestStore(location));
      await Promise.all(Array.from({ length: 50 }, () => append()));
      await sql(location, 'PRAGMA wal_checkpoint(TRUNCATE)');
      await (log === 'is empty' ? append.writer.check() : append());

      expect(statSync(older).size).toBe(statSync(location).size);
      copyFileSync(older, location);
      await expect(append()).rejects.toThrow(StorageError);
      await expect(append()).rejects.toThrow(/was replaced while in use/);
    },
  );
});
