// The DataSource for the TypeORM CLI, from the same options that the server uses.
import { createDataSource, dialectFor } from './src/history/storage/data-source.js';
import { DEFAULT_DATABASE } from './src/history/storage/location.js';

export default createDataSource(dialectFor(process.env.KNIGHTQL_DATABASE || DEFAULT_DATABASE));
