import type { DataSource, DataSourceOptions, EntityManager, QueryRunner } from 'typeorm';
import type { ColumnType } from '../format/fields.js';
import type { Table } from './entities.js';

/** A connection that migrates or prunes is one that writes, with no limit on how long it works or waits. */
export type Mode = 'read' | 'write' | 'maintain';

export type Initialize = (options: DataSourceOptions) => Promise<DataSource>;

/** All that differs between one kind of database and another. */
export interface Dialect {
  /** Where the history is, fit to print. */
  readonly location: string;
  readonly bytesType: 'blob' | 'bytea';
  /** Where the signing key is kept unless a setting says, if there is such a place. */
  readonly defaultKeyFile: string | undefined;
  /** Whether the connections of one process go through the same open files. */
  readonly sharesFiles: boolean;

  /** False when connecting would create the database. */
  exists(): boolean;
  connectReader(initialize: Initialize): Promise<Connection>;
  connectWriter(mode: Mode, initialize: Initialize): Promise<WriteConnection>;
  /** For TypeORM's command line, which connects by itself. */
  migrationOptions(): DataSourceOptions;

  tableNames(manager: EntityManager): Promise<string[]>;
  /** Other places in the same database that have a table of this name. */
  otherSchemasWith(manager: EntityManager, table: string): Promise<string[]>;
  /** Throws a HistoryError if the database's own structure is damaged, or unfit for a history. */
  checkStructure(manager: EntityManager, depth: 'quick' | 'full'): Promise<void>;
  sizeInBytes(manager: EntityManager): Promise<number>;
  /** Writes a consistent copy to a file. `onProgress` gets a share from 0 to 1. */
  backUp(manager: EntityManager, file: string, onProgress: (share: number) => void): Promise<void>;

  /** The SQL that gives a column's value as the program has it. */
  select(column: string, type: ColumnType): string;
  /** Runs a query that selects all of a table's columns, in their order. */
  readRows(
    manager: EntityManager,
    table: Table,
    sql: string,
    parameters: unknown[],
  ): Promise<object[]>;
  /** Runs `fill`, which inserts many rows into the empty table, in whatever way is fastest. */
  bulkLoad(manager: EntityManager, table: Table, fill: () => Promise<void>): Promise<void>;
  /** TypeORM's builder writes numbers into its SQL, so it could never reuse a statement. */
  insert(manager: EntityManager, table: Table, rows: readonly object[]): Promise<void>;
}

/** One SQLite connection, or a pool of PostgreSQL's. */
export interface Connection {
  readonly source: DataSource;

  /** True once this no longer leads to the history at the location, and has to be replaced. */
  isStale(): boolean;
  /** Runs a read again while another process briefly holds a lock, where the database does not wait. */
  retry?<T>(read: () => Promise<T>): Promise<T>;
  /** After a failure: leaves no transaction open, and nothing broken for the next to use. */
  recover?(runner: QueryRunner, error: unknown): Promise<void>;
  close(): Promise<void>;
}

export interface WriteConnection extends Connection {
  /** Starts a transaction that excludes every other writer, in any process. */
  begin(runner: QueryRunner): Promise<void>;
  /** Resolves once the transaction is on disk, where a restart will find it. */
  commit(runner: QueryRunner): Promise<void>;
}
