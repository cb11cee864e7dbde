import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Database as Sqlite, Statement } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { type DataSourceOptions, type EntityManager, QueryFailedError } from 'typeorm';
import { HistoryError } from '../../errors.js';
import type { ColumnType } from '../../format/fields.js';
import type { Connection, Dialect, Initialize, Mode, WriteConnection } from '../dialect.js';
import { blankRow, type Table } from '../entities.js';
import { backUpSqlite } from './backup.js';
import { handleOf } from './connection.js';
import { loadSqlite } from './driver.js';
import { filesOf, stat } from './files.js';
import { SqliteReader } from './reader.js';
import { SqliteWriter, writerOptions } from './writer.js';

export class SqliteDialect implements Dialect {
  readonly location: string;
  readonly bytesType = 'blob';
  readonly sharesFiles = true;

  constructor(file: string) {
    if (file.trim() === ':memory:') {
      throw new HistoryError('The history must be a file: ":memory:" would lose every record.');
    }
    // The driver trims a name, and the file that is checked must be the one that it opens.
    this.location = resolve(file).trimEnd();
    loadSqlite();
  }

  get defaultKeyFile(): string {
    return filesOf(this.location).key;
  }

  exists(): boolean {
    if (!existsSync(this.location)) return false;
    if (!statSync(this.location).isFile()) throw new HistoryError('it is not a file');
    return true;
  }

  connectReader(initialize: Initialize): Promise<Connection> {
    return SqliteReader.connect(this.location, initialize);
  }

  connectWriter(mode: Mode, initialize: Initialize): Promise<WriteConnection> {
    return SqliteWriter.connect(this.location, mode, initialize);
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

  /** A file has one schema. */
  otherSchemasWith(): Promise<string[]> {
    return Promise.resolve([]);
  }

  async checkStructure(manager: EntityManager, depth: 'quick' | 'full'): Promise<void> {
    const pragma = depth === 'quick' ? 'quick_check' : 'integrity_check';
    const [row] = await manager.query<Record<string, string>[]>(`PRAGMA ${pragma}(1)`);
    const verdict = row?.[pragma] ?? 'no verdict';
    if (verdict === 'ok') return;
    throw new HistoryError(`the file is corrupt (${verdict.replace(/\s+/g, ' ')})`);
  }

  sizeInBytes(): Promise<number> {
    const { main, log } = filesOf(this.location);
    return Promise.resolve(Number((stat(main)?.size ?? 0n) + (stat(log)?.size ?? 0n)));
  }

  backUp(manager: EntityManager, file: string, onProgress: (share: number) => void): Promise<void> {
    return backUpSqlite(handleOf(manager.dataSource), file, onProgress);
  }

  /** Any column can hold any type here. A digest that is no blob reads as null, for the verifier. */
  select(column: string, type: ColumnType): string {
    return type === 'digest'
      ? `iif(typeof(${column}) = 'blob', lower(hex(${column})), NULL)`
      : column;
  }

  /** As arrays, which the driver builds in half the time that it takes over objects. */
  readRows(
    manager: EntityManager,
    table: Table,
    sql: string,
    parameters: unknown[],
  ): Promise<object[]> {
    const names = Object.keys(table.columns);
    const blank = blankRow(table);
    return withStatement(manager, sql, (statement) =>
      (statement.raw().all(...parameters) as unknown[][]).map((values) => {
        const row = { ...blank };
        names.forEach((name, index) => (row[name] = values[index]));
        return row;
      }),
    );
  }

  /** An index that is built afterwards is sorted once, instead of changing a page for each row. */
  async bulkLoad(manager: EntityManager, table: Table, fill: () => Promise<void>): Promise<void> {
    const indexes = await manager.query<{ name: string; sql: string }[]>(
      `SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND tbl_name = ? AND sql NOT NULL`,
      [table.name],
    );
    for (const { name } of indexes) await manager.query(`DROP INDEX "${name}"`);
    await fill();
    // Lets the sorting use a second core.
    await manager.query('PRAGMA threads = 2');
    for (const { sql } of indexes) await manager.query(sql);
  }

  /** One short statement, run for each row: here that is faster than one long statement. */
  insert(manager: EntityManager, table: Table, rows: readonly object[]): Promise<void> {
    const columns = Object.entries(table.columns);
    const names = columns.map(([name]) => `"${name}"`);
    const values = columns.map(([, { column }]) => (column === 'digest' ? 'unhex(?)' : '?'));
    const sql = `INSERT INTO "${table.name}" (${names.join()}) VALUES (${values.join()})`;
    return withStatement(manager, `${sql} ${table.onConflict ?? ''}`, (statement) => {
      const keys = Object.keys(table.columns);
      for (const row of rows as Record<string, unknown>[]) {
        statement.run(...keys.map((key) => row[key]));
      }
    });
  }
}

const prepared = new WeakMap<Sqlite, LRUCache<string, Statement>>();

/** Uses the driver's statement itself, and fails as a query through TypeORM would. */
function withStatement<T>(
  manager: EntityManager,
  sql: string,
  use: (statement: Statement) => T,
): Promise<T> {
  const handle = handleOf(manager.dataSource);
  const statements =
    prepared.get(handle) ?? new LRUCache({ max: 100, memoMethod: (text) => handle.prepare(text) });
  prepared.set(handle, statements);
  try {
    return Promise.resolve(use(statements.memo(sql)));
  } catch (error) {
    return Promise.reject(new QueryFailedError(sql, [], error as Error));
  }
}
