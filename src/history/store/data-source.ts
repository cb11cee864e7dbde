import { DataSource, type DataSourceOptions } from 'typeorm';
import { migrations } from '../../../migrations/index.js';
import { Base } from '../entities/base.js';
import { BYTES } from '../entities/columns.js';
import { Computation } from '../entities/computation.js';
import { Payload } from '../entities/payload.js';
import { TreeNode } from '../entities/tree-node.js';

/** This table's name also distinguishes a history from another program's database. */
export const MIGRATIONS_TABLE = 'knightql_migrations';

export function createDataSource(options: DataSourceOptions): DataSource {
  const source = new DataSource({
    ...options,
    entities: [Computation, Payload, TreeNode, Base],
    migrations,
    migrationsTableName: MIGRATIONS_TABLE,
    synchronize: false,
  });
  // TypeORM has no type for bytes that both databases know. The entities are shared by the whole
  // process and cannot vary by database, so PostgreSQL's driver is patched to translate the type.
  if (options.type === 'postgres') {
    const normalize = source.driver.normalizeType.bind(source.driver);
    source.driver.normalizeType = (column) => (column.type === BYTES ? 'bytea' : normalize(column));
  }
  return source;
}
