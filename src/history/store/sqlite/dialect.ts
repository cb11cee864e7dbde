import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { DataSourceOptions, EntityManager } from 'typeorm';
import { HistoryError, messageOf } from '../../errors.js';
import type { Connection, Dialect, Mode, OnProgress } from '../dialect.js';
import { findCorruption, handleOf } from './connection.js';
import { loadSqlite } from './driver.js';
import { filesOf, stat } from './files.js';
import { SqliteReader } from './reader.js';
import { SqliteWriter, writerOptions } from './writer.js';

const PAGES_PER_BACKUP_STEP = 2000;

export class SqliteDialect implements Dialect {
  readonly location: string;
  readonly file: string;
  /** In SQLite, running one short statement for each row is faster than one long statement. */
  readonly rowsPerInsert = 1;

  constructor(file: string) {
    if (file.trim() === ':memory:') {
      throw new HistoryError('The history must be a file: ":memory:" would lose every record.');
    }
    // The driver trims the path that it opens, so the path that is checked is trimmed too.
    this.location = this.file = resolve(file).trimEnd();
    loadSqlite();
  }

  exists(): boolean {
    if (!existsSync(this.location)) return false;
    if (!statSync(this.location).isFile()) throw new HistoryError('it is not a file');
    return true;
  }

  connect(mode: Mode): Promise<Connection> {
    return mode === 'read'
      ? SqliteReader.connect(this.file)
      : SqliteWriter.connect(this.file, mode);
  }

  migrationOptions(): DataSourceOptions {
    return writerOptions(this.location, 'maintain');
  }

  async tableNames(manager: EntityManager): Promise<string[]> {
    const tables = await manager.query<{ name: string }[]>(
      `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`,
    );
    return tables.map(({ name }) => name);
  }

  async checkStructure(manager: EntityManager, depth: 'quick' | 'full'): Promise<void> {
    const corruption = await findCorruption(manager, depth);
    if (corruption !== undefined) throw new HistoryError(`the file is corrupt (${corruption})`);
  }

  sizeInBytes(): Promise<number> {
    const { main, log } = filesOf(this.location);
    return Promise.resolve(Number((stat(main)?.size ?? 0n) + (stat(log)?.size ?? 0n)));
  }

  async backUp({ dataSource }: EntityManager, file: string, onProgress: OnProgress): Promise<void> {
    const source = handleOf(dataSource);
    try {
      // All steps share one snapshot. Otherwise each commit of a server would restart the copy.
      source.exec('BEGIN; SELECT 1 FROM sqlite_schema');
      await source.backup(file, {
        progress({ totalPages, remainingPages }) {
          onProgress(1 - remainingPages / totalPages);
          return PAGES_PER_BACKUP_STEP;
        },
      });
      // Without WAL mode the copy is a single file, which also opens on read-only storage.
      const copy = new (loadSqlite())(file);
      copy.pragma('journal_mode = DELETE');
      copy.close();
    } catch (error) {
      throw new HistoryError(messageOf(error));
    } finally {
      if (source.inTransaction) source.exec('ROLLBACK');
    }
  }

  unhex(parameter: string): string {
    return `unhex(${parameter})`;
  }

  /**
   * A damaged column may hold any type. A digest that is not a blob becomes null, and a blob in
   * another column becomes an array, so that `knightql verify` refuses both.
   */
  jsonArray(columns: readonly [string, boolean][]): string {
    const values = columns.map(([name, isDigest]) =>
      isDigest
        ? `iif(typeof(${name}) = 'blob', lower(hex(${name})), NULL)`
        : `iif(typeof(${name}) = 'blob', json_array(CAST(${name} AS text)), ${name})`,
    );
    return `json_array(${values.join()})`;
  }

  /** Drops the indexes meanwhile, since building one afterwards is faster than updating it. */
  async bulkLoad(manager: EntityManager, fill: () => Promise<void>): Promise<void> {
    const indexes = await manager.query<{ name: string; sql: string }[]>(
      `SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND tbl_name = 'computation' AND sql NOT NULL`,
    );
    for (const { name } of indexes) await manager.query(`DROP INDEX "${name}"`);
    await fill();
    // This lets SQLite use a second core to sort each index.
    await manager.query('PRAGMA threads = 2');
    for (const { sql } of indexes) await manager.query(sql);
  }
}
