// The DataSource for the TypeORM CLI, from the same options that the server uses.
import {
  createDataSource,
  DEFAULT_DATABASE,
  dialectFor,
} from './src/history/storage/data-source.js';

export default createDataSource(
  dialectFor(process.env.KNIGHTQL_DATABASE || DEFAULT_DATABASE),
  'write',
);
