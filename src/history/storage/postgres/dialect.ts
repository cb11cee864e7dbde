import type { ClientConfig } from 'pg';
import type { DataSourceOptions, EntityManager } from 'typeorm';
import { HistoryError } from '../../errors.js';
import type { ColumnType } from '../../format/fields.js';
import type { Connection, Dialect, Initialize, Mode, WriteConnection } from '../dialect.js';
import { COMPUTATION, PAYLOAD, type Table, TREE_NODE } from '../entities.js';
import { type Address, parseAddress } from './address.js';
import { PostgresConnection, QUERY_MS } from './connection.js';

const CONNECT_MS = 5000;

export class PostgresDialect implements Dialect {
  readonly location: string;
  readonly bytesType = 'bytea';
  readonly defaultKeyFile = undefined;
  readonly sharesFiles = false;
  private readonly attempts: Address['attempts'];

  constructor(url: string) {
    ({ location: this.location, attempts: this.attempts } = parseAddress(url));
  }

  /** Connecting never creates a PostgreSQL database. */
  exists(): boolean {
    return true;
  }

  connectReader(initialize: Initialize): Promise<Connection> {
    return this.connectWriter('read', initialize);
  }

  async connectWriter(mode: Mode, initialize: Initialize): Promise<WriteConnection> {
    let failure: unknown;
    for (const config of this.attempts) {
      try {
        return new PostgresConnection(await initialize(optionsFor(mode, config)), mode);
      } catch (error) {
        // Of two failures the first says more, unless it is only that the server has no TLS.
        if (failure === undefined || lacksTls(failure)) failure = error;
        if (isUnreachable(error)) break;
      }
    }
    throw failure;
  }

  /** TypeORM makes only one attempt, so where TLS is optional this goes without it. */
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

  /** PostgreSQL guards its own files. In another encoding, one odd request would fail its batch. */
  async checkStructure(manager: EntityManager): Promise<void> {
    const [row] = await manager.query<{ server_encoding: string }[]>('SHOW server_encoding');
    const encoding = row?.server_encoding ?? 'unknown';
    if (encoding !== 'UTF8')
      throw new HistoryError(`its encoding is ${encoding}, and must be UTF8`);
  }

  async sizeInBytes(manager: EntityManager): Promise<number> {
    const [row] = await manager.query<{ bytes: string }[]>(
      'SELECT SUM(pg_total_relation_size(name)) AS bytes FROM unnest($1::regclass[]) AS name',
      [[COMPUTATION.name, PAYLOAD.name, TREE_NODE.name]],
    );
    return Number(row?.bytes);
  }

  backUp(): Promise<void> {
    return Promise.reject(
      new HistoryError('backup copies SQLite files. For PostgreSQL, use pg_dump'),
    );
  }

  /** The driver would give a bigint as text. */
  select(column: string, type: ColumnType): string {
    if (type === 'time') return `CAST(${column} AS double precision)`;
    return type === 'digest' ? `encode(${column}, 'hex')` : column;
  }

  readRows(
    manager: EntityManager,
    _table: Table,
    sql: string,
    parameters: unknown[],
  ): Promise<object[]> {
    return manager.query(sql, parameters);
  }

  /** Building an index afterwards could outlast the limit on one statement. */
  bulkLoad(_manager: EntityManager, _table: Table, fill: () => Promise<void>): Promise<void> {
    return fill();
  }

  /** One statement for all rows, since each is a round trip under the lock. */
  async insert(manager: EntityManager, table: Table, rows: readonly object[]): Promise<void> {
    const columns = Object.entries(table.columns);
    const values: unknown[] = [];
    const tuples = (rows as Record<string, unknown>[]).map((row) => {
      const parameters = columns.map(([name, { column }]) => {
        const parameter = `$${values.push(row[name])}`;
        return column === 'digest' ? `decode(${parameter},'hex')` : parameter;
      });
      return `(${parameters.join()})`;
    });
    const names = columns.map(([name]) => `"${name}"`);
    await manager.query(
      `INSERT INTO "${table.name}" (${names.join()}) VALUES ${tuples.join()} ${table.onConflict ?? ''}`,
      values,
    );
  }
}

function optionsFor(mode: Mode, config: ClientConfig): DataSourceOptions {
  return {
    type: 'postgres',
    applicationName: 'knightql',
    poolSize: mode === 'read' ? 8 : 2,
    connectTimeoutMS: CONNECT_MS,
    installExtensions: false,
    // The pool drops an idle connection that breaks, and the next query makes another.
    poolErrorHandler: () => undefined,
    extra: {
      ...config,
      query_timeout: mode === 'maintain' ? undefined : QUERY_MS,
      keepAlive: true,
    },
  };
}

function lacksTls(error: unknown): boolean {
  return error instanceof Error && error.message.includes('does not support SSL');
}

/** Then no server has answered, and asking again another way would only double the wait. */
function isUnreachable(error: unknown): boolean {
  return error instanceof Error && ('syscall' in error || error.message.includes('timeout'));
}
