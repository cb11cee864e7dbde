import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import {
  dataSourceFor,
  newDatabase,
  openTestDatabase,
  openTestStore,
} from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';
import { databaseWith } from '../support/fixtures.js';
import { linesOf, pruneTo } from '../support/histories.js';

const typeorm = (database: string, command: string) =>
  promisify(execFile)('node_modules/.bin/typeorm', ['-d', 'dist/ormconfig.js', command], {
    env: { ...process.env, KNIGHTQL_DATABASE: database },
  });

async function revert(location: string) {
  const source = await dataSourceFor(location);
  await source.undoLastMigration().finally(() => source.destroy());
}

describe('the migrations', () => {
  it.each([newDatabase, databaseWith])(
    'make exactly the tables that the entities describe, and an import keeps them (%#)',
    async (make) => {
      const database = await openTestDatabase(await make());
      const missing = await database.read((manager) =>
        manager.dataSource.driver.createSchemaBuilder().log(),
      );
      expect(missing.upQueries.map(({ query }) => query)).toEqual([]);
    },
  );

  it('run from the TypeORM CLI, which cannot revert a migration that would lose records', async () => {
    const database = await newDatabase();
    await typeorm(database, 'migration:run');
    expect((await typeorm(database, 'migration:show')).stdout).toMatch(/\[X\].*CreateHistory/);

    const { id } = await appenderFor(await openTestStore(database))();
    await revert(database);
    await expect(typeorm(database, 'migration:revert')).rejects.toThrow(/would erase the history/);
    expect(await (await openTestStore(database)).byIds([id])).toMatchObject([{ sequence: 1 }]);
  });

  it('cannot be reverted if that would lose the pruned prefix', async () => {
    const database = await databaseWith(linesOf(3));
    await pruneTo(database, 1);
    await expect(revert(database)).rejects.toThrow(/history was pruned/);
  });
});
