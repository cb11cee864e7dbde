import type { DataSource, DataSourceOptions, EntityManager, QueryRunner } from 'typeorm';

/** A connection has one mode. 'maintain' is 'write' with no time limits, for jobs like a prune. */
export type Mode = 'read' | 'write' | 'maintain';

/** Receives the share of a long job that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A dialect holds everything that differs between SQLite and PostgreSQL. */
export interface Dialect {
  /** This is the path or URL without any password, so it is safe to print. */
  readonly location: string;
  /** This is the path of the SQLite file, or undefined for PostgreSQL. */
  readonly file?: string;
  readonly rowsPerInsert: number;

  /** Returns false if connecting would create the database. */
  exists(): boolean;
  connect(mode: Mode): Promise<Connection>;
  /** Returns the options for TypeORM's command line, which connects by itself. */
  migrationOptions(): DataSourceOptions;

  tableNames(manager: EntityManager): Promise<string[]>;
  otherSchemasWith?(manager: EntityManager, table: string): Promise<string[]>;
  /** Throws a HistoryError if the database's structure is damaged, or unfit for a history. */
  checkStructure(manager: EntityManager, depth: 'quick' | 'full'): Promise<void>;
  sizeInBytes(manager: EntityManager): Promise<number>;
  backUp(manager: EntityManager, file: string, onProgress: OnProgress): Promise<void>;
  /** Runs `fill`, which inserts many records into an empty history, and tunes for that load. */
  bulkLoad(manager: EntityManager, fill: () => Promise<void>): Promise<void>;
  /** Returns SQL that decodes a hex parameter into bytes. */
  unhex(parameter: string): string;
  /** Returns SQL that writes these columns as a JSON array, with digests in lower-case hex. */
  jsonArray(columns: readonly [name: string, isDigest: boolean][]): string;
}

/** This wraps one SQLite connection, or a pool of PostgreSQL connections. */
export interface Connection {
  readonly source: DataSource;

  /** Returns true once this connection must be replaced: it was closed, or its files changed. */
  isStale(): boolean;
  /** Retries a read while another process holds a lock, if the database does not wait itself. */
  retry?<T>(read: () => Promise<T>): Promise<T>;
  /** Cleans up after a failure, so that no open transaction or broken connection is reused. */
  recover?(runner: QueryRunner, error: unknown): Promise<void>;
  close(): Promise<void>;
}

/** `Dialect.connect` returns a WriteConnection in the 'write' and 'maintain' modes. */
export interface WriteConnection extends Connection {
  /** Starts a transaction that excludes every other writer, in any process. */
  begin(runner: QueryRunner): Promise<void>;
  /** Resolves once the transaction is on disk, where a restart will find it. */
  commit(runner: QueryRunner): Promise<void>;
  wipeLog?(runner: QueryRunner): Promise<void>;
}
