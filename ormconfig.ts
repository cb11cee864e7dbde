// The TypeORM CLI uses this DataSource, which has the same options as the server's.
import { createDataSource } from './src/history/store/data-source.js';
import { Database } from './src/history/store/database.js';
import { DEFAULT_DATABASE } from './src/history/store/location.js';

const { dialect } = new Database(process.env.KNIGHTQL_DATABASE || DEFAULT_DATABASE);

export default createDataSource(dialect.migrationOptions());
