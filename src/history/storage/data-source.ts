import { DataSource, type DataSourceOptions } from 'typeorm';
import { migrations } from '../../../migrations/index.js';
import { HistoryError } from '../errors.js';
import type { Dialect } from './dialect.js';
import { defineEntities } from './entities.js';
import { PostgresDialect } from './postgres/dialect.js';
import { SqliteDialect } from './sqlite/dialect.js';

/** Its name is also what tells a history from another program's database. */
export const MIGRATIONS_TABLE = 'knightql_migrations';

export function dialectFor(database: string): Dialect {
  if (/^postgres(ql)?:\/\//.test(database)) return new PostgresDialect(database);
  // Taken for a file, a mistyped URL would start a new history, in a folder named for its password.
  if (/:\/\/|postgres(ql)?:|\b(password|host|dbname)\s*=/i.test(database)) {
    throw new HistoryError(
      'A database URL must start with postgres:// or postgresql://, with no quotes.',
    );
  }
  return new SqliteDialect(database);
}

export function createDataSource(
  dialect: Dialect,
  options: DataSourceOptions = dialect.migrationOptions(),
): DataSource {
  return new DataSource({
    ...options,
    entities: defineEntities(dialect.bytesType),
    migrations,
    migrationsTableName: MIGRATIONS_TABLE,
    synchronize: false,
  });
}
