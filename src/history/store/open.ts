import { type EntityManager, MigrationExecutor } from 'typeorm';
import { migrations } from '../../../migrations/index.js';
import { Computation } from '../entities/computation.js';
import { HistoryError, messageOf, StorageError } from '../errors.js';
import { VERSION } from '../format/record.js';
import { MIGRATIONS_TABLE } from './data-source.js';
import { Database } from './database.js';
import type { Dialect, OnProgress } from './dialect.js';
import { buildTree } from './grow-tree.js';
import { NEWEST } from './sql.js';
import { HistoryStore } from './store.js';

export type Purpose = 'read' | 'prune' | 'serve' | 'import';

const NEEDS_EXISTING_HISTORY: readonly Purpose[] = ['read', 'prune'];

/**
 * Opens the history at a path or URL. 'read' leaves it as it is, whichever release wrote it. The
 * other purposes migrate it, and 'serve' and 'import' also create it. Anything but a valid history
 * is refused before any write. `onUpgrade` gets the progress of building its Merkle tree.
 */
export async function openStore(
  location: string,
  purpose: Purpose,
  onUpgrade: OnProgress = () => undefined,
): Promise<HistoryStore> {
  const database = new Database(location);
  const { dialect } = database;
  try {
    const exists = dialect.exists();
    if (!exists && NEEDS_EXISTING_HISTORY.includes(purpose))
      throw new HistoryError('there is no such file');
    const applied = exists
      ? await database.read((manager) => checkDatabase(dialect, manager, purpose))
      : 0;
    const store = new HistoryStore(database, !exists);
    if (purpose === 'read') return store;

    await database.close();
    if (applied < migrations.length) await database.write(migrate, 'maintain');
    await buildTree(store, onUpgrade).catch((error: unknown) => {
      // A history that cannot be written now is still served, and later commits finish its tree.
      if (!(error instanceof StorageError)) throw error;
    });
    await database.close();
    return store;
  } catch (error) {
    await database.close();
    if (!(error instanceof HistoryError)) throw error;
    const reason = error instanceof StorageError ? (error.cause ?? error) : error;
    throw new HistoryError(`Cannot open ${dialect.location}: ${messageOf(reason)}.`);
  }
}

/** Refuses a database that is unfit for the purpose. Returns how many migrations have run. */
async function checkDatabase(
  dialect: Dialect,
  manager: EntityManager,
  purpose: Purpose,
): Promise<number> {
  const tables = await dialect.tableNames(manager);
  const isHistory = tables.includes(MIGRATIONS_TABLE);
  if (!isHistory && purpose !== 'import') await refuseSecondHistory(dialect, manager);
  if (!isHistory && tables.length > 0) throw notAHistory();

  const applied = isHistory
    ? await manager.query<{ name: string }[]>(`SELECT name FROM ${MIGRATIONS_TABLE}`)
    : [];
  const unknown = applied.find(({ name }) => !migrations.some((known) => known.name === name));
  if (unknown !== undefined) throw newerReleaseError(`migration ${JSON.stringify(unknown.name)}`);

  if (NEEDS_EXISTING_HISTORY.includes(purpose) && applied.length === 0) throw notAHistory();
  if (purpose === 'read') return applied.length;
  await dialect.checkStructure(manager, 'quick');
  if (applied.length === 0) return 0;
  const [newest] = await manager.find(Computation, NEWEST);
  if (newest === undefined) return applied.length;
  if ((newest.version as number) > VERSION) throw newerReleaseError(`format ${newest.version}`);
  // An import into a history that has records fails anyway. Failing now leaves it unmigrated.
  if (purpose === 'import' && applied.length < migrations.length) {
    throw new HistoryError('it has records already, and import needs an empty history');
  }
  return applied.length;
}

/** A history in another PostgreSQL schema probably means that search_path is wrong. */
async function refuseSecondHistory(dialect: Dialect, manager: EntityManager): Promise<void> {
  const [schema] = (await dialect.otherSchemasWith?.(manager, MIGRATIONS_TABLE)) ?? [];
  if (schema === undefined) return;
  throw new HistoryError(
    `its history is in the schema ${JSON.stringify(schema)}, which is not first in search_path. ` +
      'Put it first again; or, to keep a second history here, create it with "knightql import"',
  );
}

function notAHistory(): HistoryError {
  return new HistoryError('it is not a KnightQL history');
}

function newerReleaseError(evidence: string): HistoryError {
  return new HistoryError(`a newer KnightQL wrote it (${evidence}); upgrade this one`);
}

/** Runs under the write lock, so that servers that start together migrate only once. */
async function migrate(manager: EntityManager): Promise<void> {
  const executor = new MigrationExecutor(manager.dataSource, manager.queryRunner);
  executor.transaction = 'none';
  await executor.executePendingMigrations();
}

/** Connects another thread to a history that `openStore` has already checked. */
export function joinStore(location: string): HistoryStore {
  return new HistoryStore(new Database(location));
}
