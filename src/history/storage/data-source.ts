import { DataSource } from 'typeorm';
import { migrations } from '../../../migrations/index.js';
import type { Access, Dialect } from './dialect.js';
import { defineEntities } from './entities.js';
import { SqliteDialect } from './sqlite.js';

/** Its name is also what tells a history from another program's database. */
export const MIGRATIONS_TABLE = 'knightql_migrations';

export function dialectFor(database: string): Dialect {
  return new SqliteDialect(database);
}

export function createDataSource(dialect: Dialect, access: Access): DataSource {
  return new DataSource({
    ...dialect.connectionOptions(access),
    entities: defineEntities(dialect.bytesType),
    migrations,
    migrationsTableName: MIGRATIONS_TABLE,
    synchronize: false,
  });
}
