import type { Client, ClientConfig } from 'pg';
import type { DataSourceOptions, EntityManager } from 'typeorm';
import { HistoryError } from '../../errors.js';
import { createDataSource } from '../data-source.js';
import type { Connection, Dialect, Mode } from '../dialect.js';
import { MAX_BATCH_ROWS } from '../row.js';
import { type Address, parseAddress } from './address.js';
import { PostgresConnection, QUERY_TIMEOUT_MS } from './connection.js';

const CONNECT_TIMEOUT_MS = 5000;

export class PostgresDialect implements Dialect {
  readonly location: string;
  /** One statement inserts a whole batch, since each costs a round trip while the lock is held. */
  readonly rowsPerInsert = MAX_BATCH_ROWS;
  private readonly attempts: Address['attempts'];

  constructor(url: string) {
    ({ location: this.location, attempts: this.attempts } = parseAddress(url));
  }

  /** Connecting never creates a PostgreSQL database. */
  exists(): boolean {
    return true;
  }

  async connect(mode: Mode): Promise<Connection> {
    let failure: unknown;
    for (const config of this.attempts) {
      try {
        const source = await createDataSource(optionsFor(mode, config)).initialize();
        return new PostgresConnection(source, mode);
      } catch (error) {
        // The first failure is the more useful, unless it only says that the server has no TLS.
        if (failure === undefined || lacksTls(failure)) failure = error;
        if (isUnreachable(error)) break;
      }
    }
    throw failure;
  }

  /** TypeORM's command line tries only one configuration, so TLS is left off if it is optional. */
  migrationOptions(): DataSourceOptions {
    return optionsFor(
      'maintain',
      this.attempts.find(({ ssl }) => ssl === false) ?? this.attempts[0],
    );
  }

  async tableNames(manager: EntityManager): Promise<string[]> {
    const tables = await manager.query<{ name: string }[]>(
      'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()',
    );
    return tables.map(({ name }) => name);
  }

  async otherSchemasWith(manager: EntityManager, table: string): Promise<string[]> {
    const schemas = await manager.query<{ name: string }[]>(
      `SELECT schemaname AS name FROM pg_tables
        WHERE tablename = $1 AND schemaname IS DISTINCT FROM current_schema() ORDER BY 1`,
      [table],
    );
    return schemas.map(({ name }) => name);
  }

  /** In any encoding but UTF8, one unusual character could fail a whole batch. */
  async checkStructure(manager: EntityManager): Promise<void> {
    const [row] = await manager.query<{ server_encoding: string }[]>('SHOW server_encoding');
    const encoding = row?.server_encoding ?? 'unknown';
    if (encoding !== 'UTF8')
      throw new HistoryError(`its encoding is ${encoding}, and must be UTF8`);
  }

  async sizeInBytes(manager: EntityManager): Promise<number> {
    const [row] = await manager.query<{ bytes: string }[]>(
      'SELECT SUM(pg_total_relation_size(name)) AS bytes FROM unnest($1::regclass[]) AS name',
      [manager.dataSource.entityMetadatas.map(({ tableName }) => tableName)],
    );
    return Number(row?.bytes);
  }

  backUp(): Promise<void> {
    return Promise.reject(
      new HistoryError('backup copies SQLite files. For PostgreSQL, use pg_dump'),
    );
  }

  /** Analyses the tables afterwards, or the planner would take them for empty and be slow. */
  async bulkLoad(manager: EntityManager, fill: () => Promise<void>): Promise<void> {
    await fill();
    await manager.query('ANALYZE computation, payload, tree_node');
  }

  unhex(parameter: string): string {
    return `decode(${parameter}, 'hex')`;
  }

  jsonArray(columns: readonly [string, boolean][]): string {
    const values = columns.map(([name, isDigest]) => (isDigest ? `encode(${name}, 'hex')` : name));
    return `CAST(json_build_array(${values.join()}) AS text)`;
  }
}

function optionsFor(mode: Mode, config: ClientConfig): DataSourceOptions {
  return {
    type: 'postgres',
    // TypeORM would use pg-native if it is installed, but pg-native ignores our TLS settings.
    nativeDriver: false,
    applicationName: 'knightql',
    poolSize: mode === 'read' ? 8 : 2,
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    installExtensions: false,
    // The pool drops an idle connection that breaks, and the next query makes another.
    poolErrorHandler: () => undefined,
    extra: {
      ...config,
      query_timeout: mode === 'maintain' ? undefined : QUERY_TIMEOUT_MS,
      keepAlive: true,
      // While the pool hands a client to TypeORM, neither listens for its errors. Without this
      // listener, one would crash the process.
      onConnect: (client: Client) => void client.on('error', () => undefined),
    },
  };
}

function lacksTls(error: unknown): boolean {
  return error instanceof Error && error.message.includes('does not support SSL');
}

/** Returns whether no server answered, in which case another attempt would only double the wait. */
function isUnreachable(error: unknown): boolean {
  return error instanceof Error && ('syscall' in error || error.message.includes('timeout'));
}
