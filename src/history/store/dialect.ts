import type { DataSource, DataSourceOptions, EntityManager, QueryRunner } from 'typeorm';

/** A connection that migrates or prunes is one that writes, with no limit on how long it works or waits. */
export type Mode = 'read' | 'write' | 'maintain';

/** Receives the share of a long job that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** All that differs between one kind of database and another. */
export interface Dialect {
  /** Where the history is, fit to print. */
  readonly location: string;
  /** The file that holds the history, if one does. */
  readonly file?: string;
  readonly rowsPerInsert: number;

  /** False when connecting would create the database. */
  exists(): boolean;
  connect(mode: Mode): Promise<Connection>;
  /** For TypeORM's command line, which connects by itself. */
  migrationOptions(): DataSourceOptions;

  tableNames(manager: EntityManager): Promise<string[]>;
  /** Other schemas of the same database that have a table of this name. */
  otherSchemasWith?(manager: EntityManager, table: string): Promise<string[]>;
  /** Throws a HistoryError if the database's own structure is damaged, or unfit for a history. */
  checkStructure(manager: EntityManager, depth: 'quick' | 'full'): Promise<void>;
  sizeInBytes(manager: EntityManager): Promise<number>;
  /** Writes a consistent copy to a file. */
  backUp(manager: EntityManager, file: string, onProgress: OnProgress): Promise<void>;
  /** Runs `fill`, which inserts many records into an empty history, in the way that suits the database. */
  bulkLoad(manager: EntityManager, fill: () => Promise<void>): Promise<void>;
  /** The SQL for the bytes that a parameter gives in hex. */
  unhex(parameter: string): string;
  /** The SQL for the text of a JSON array of these columns, with digests in lower-case hex. */
  jsonArray(columns: readonly [name: string, isDigest: boolean][]): string;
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

/** What any mode but 'read' gives. */
export interface WriteConnection extends Connection {
  /** Starts a transaction that excludes every other writer, in any process. */
  begin(runner: QueryRunner): Promise<void>;
  /** Resolves once the transaction is on disk, where a restart will find it. */
  commit(runner: QueryRunner): Promise<void>;
  /** Empties the write-ahead log, which holds copies of deleted rows. */
  wipeLog?(runner: QueryRunner): Promise<void>;
}
