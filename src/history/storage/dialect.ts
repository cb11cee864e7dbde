import type { DataSourceOptions, EntityManager, QueryRunner } from 'typeorm';

export type Access = 'read' | 'write';

/** All that differs between one kind of database and another. */
export interface Dialect {
  /** Where the history is, fit to print. */
  readonly location: string;
  readonly bytesType: 'blob' | 'bytea';

  connectionOptions(access: Access): DataSourceOptions;

  /** False when connecting would create the database. */
  exists(): boolean;
  tableNames(manager: EntityManager): Promise<string[]>;
  /** Rejects if the database's own structure is damaged, or unfit for a history. */
  checkStructure(manager: EntityManager, depth: 'quick' | 'full'): Promise<void>;
  /** Writes a consistent copy to a new file. `onProgress` gets a share from 0 to 1. */
  backUp(manager: EntityManager, file: string, onProgress: (share: number) => void): Promise<void>;

  /** Runs `attempt`, again if it failed for a reason that passes within moments. */
  patiently<T>(attempt: () => Promise<T>): Promise<T>;
  /** Starts a transaction that excludes every other writer, in any process. */
  begin(runner: QueryRunner): Promise<void>;
  /** Resolves once the transaction is on disk. */
  commit(runner: QueryRunner): Promise<void>;
  /** After a failure: leaves no transaction open, and no broken connection for the next to use. */
  abandon(runner: QueryRunner): Promise<void>;
}
