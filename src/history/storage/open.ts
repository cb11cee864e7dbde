import { type DataSource, type EntityManager, MigrationExecutor } from 'typeorm';
import { migrations } from '../../../migrations/index.js';
import { HistoryError } from '../errors.js';
import { FORMAT_VERSION } from '../record.js';
import { createDataSource, dialectFor, MIGRATIONS_TABLE } from './data-source.js';
import { Database, driverMessage } from './database.js';
import type { Access, Dialect } from './dialect.js';
import { COMPUTATION } from './entities.js';

/**
 * Opens the history at a path or URL. For writing it is created and migrated as needed; for
 * reading it must be there already. What is not a sound history is refused before any write.
 */
export async function openDatabase(location: string, access: Access): Promise<Database> {
  const dialect = dialectFor(location);
  const opened: DataSource[] = [];
  const connect = async (as: Access): Promise<DataSource> => {
    const source = await dialect.patiently(() => createDataSource(dialect, as).initialize());
    opened.push(source);
    return source;
  };

  try {
    let reader: DataSource | undefined;
    if (dialect.exists()) {
      reader = await connect('read');
      const { manager } = reader;
      await dialect.patiently(() => inspect(dialect, manager, access));
    }
    if (access === 'read') {
      if (reader === undefined) throw new Error('there is no such file');
      return new Database(dialect, reader, undefined);
    }
    const writer = await connect('write');
    const database = new Database(dialect, reader ?? (await connect('read')), writer);
    await database.write(migrate);
    return database;
  } catch (error) {
    for (const source of opened) await source.destroy();
    if (error instanceof HistoryError) throw error;
    throw new HistoryError(`Cannot open ${dialect.location}: ${driverMessage(error)}.`);
  }
}

async function inspect(dialect: Dialect, manager: EntityManager, access: Access): Promise<void> {
  const tables = await dialect.tableNames(manager);
  if (tables.length === 0 && access === 'write') return dialect.checkStructure(manager, 'quick');
  if (!tables.includes(MIGRATIONS_TABLE)) throw new Error('it is not a KnightQL history');

  const applied = await manager.query<{ name: string }[]>(`SELECT name FROM ${MIGRATIONS_TABLE}`);
  const known = migrations.map(({ name }) => name);
  const unknown = applied.find(({ name }) => !known.includes(name));
  if (unknown !== undefined) throw newerThanThis(`migration ${JSON.stringify(unknown.name)}`);
  if (access === 'read') {
    if (applied.length === known.length) return;
    throw new Error('it needs a migration; run "knightql serve" on it once');
  }

  await dialect.checkStructure(manager, 'quick');
  if (applied.length === 0) return;
  const [newest] = await manager.query<{ version: number }[]>(
    `SELECT version FROM ${COMPUTATION} ORDER BY sequence DESC LIMIT 1`,
  );
  if (newest && newest.version > FORMAT_VERSION) throw newerThanThis(`format ${newest.version}`);
}

function newerThanThis(evidence: string): Error {
  return new Error(`a newer KnightQL wrote it (${evidence}); upgrade this one`);
}

/** Inside the write lock, so that servers that start together migrate once. */
async function migrate(manager: EntityManager): Promise<void> {
  const executor = new MigrationExecutor(manager.dataSource, manager.queryRunner);
  executor.transaction = 'none';
  await executor.executePendingMigrations();
}
