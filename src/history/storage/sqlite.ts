import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database as Connection } from 'better-sqlite3';
import type { DataSourceOptions, EntityManager, QueryRunner } from 'typeorm';
import { HistoryError } from '../errors.js';
import type { Access, Dialect } from './dialect.js';
import { backUpSqlite } from './sqlite-backup.js';
import { loadSqlite } from './sqlite-driver.js';

const LOCK_PATIENCE_MS = 2000;
const MAX_RETRY_PAUSE_MS = 4;

export class SqliteDialect implements Dialect {
  readonly location: string;
  readonly bytesType = 'blob';
  private openedInode: bigint | undefined;

  constructor(file: string) {
    if (file === ':memory:') {
      throw new HistoryError('The history must be a file: ":memory:" would lose every record.');
    }
    this.location = resolve(file);
  }

  connectionOptions(access: Access): DataSourceOptions {
    return {
      type: 'better-sqlite3',
      driver: loadSqlite(),
      database: this.location,
      readonly: access === 'read',
      // SQLite would wait for a lock on the event loop. `patiently` waits beside it instead.
      timeout: 0,
      prepareDatabase: (connection: Connection) => {
        if (access === 'write') this.prepareWriter(connection);
      },
    };
  }

  private prepareWriter(connection: Connection): void {
    try {
      connection.pragma('journal_mode = WAL');
      // WAL's default, NORMAL, can lose commits when the power fails.
      connection.pragma('synchronous = FULL');
      // On macOS a plain fsync stops at the drive's cache.
      connection.pragma('fullfsync = ON');
      // The inputHash index changes pages at random; a rarer checkpoint copies each less often.
      connection.pragma('wal_autocheckpoint = 8000');
      this.openedInode = this.inode();
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  private inode(): bigint | undefined {
    return statSync(this.location, { bigint: true, throwIfNoEntry: false })?.ino;
  }

  exists(): boolean {
    if (!existsSync(this.location)) return false;
    if (!statSync(this.location).isFile()) throw new Error('it is not a file');
    return true;
  }

  async tableNames(manager: EntityManager): Promise<string[]> {
    const tables = await manager.query<{ name: string }[]>(
      `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`,
    );
    return tables.map(({ name }) => name);
  }

  async checkStructure(manager: EntityManager, depth: 'quick' | 'full'): Promise<void> {
    const pragma = depth === 'quick' ? 'quick_check' : 'integrity_check';
    const [row] = await manager.query<Record<string, string>[]>(`PRAGMA ${pragma}(1)`);
    const verdict = row?.[pragma] ?? 'no verdict';
    if (verdict !== 'ok') throw new Error(`the file is corrupt (${verdict.replace(/\s+/g, ' ')})`);
  }

  async backUp(
    manager: EntityManager,
    file: string,
    onProgress: (share: number) => void,
  ): Promise<void> {
    await backUpSqlite(
      (await manager.dataSource.createQueryRunner().connect()) as Connection,
      file,
      onProgress,
    );
  }

  async patiently<T>(attempt: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + LOCK_PATIENCE_MS;
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) throw error;
        await sleep(Math.random() * MAX_RETRY_PAUSE_MS);
      }
    }
  }

  // Not TypeORM's transaction(): after SQLITE_FULL it can report commits that did not happen.
  async begin(runner: QueryRunner): Promise<void> {
    // SQLite would go on committing to a deleted file, and lose it all on exit.
    if (this.inode() !== this.openedInode) throw new Error('the file was moved or deleted');
    await this.patiently(() => runner.query('BEGIN IMMEDIATE'));
  }

  async commit(runner: QueryRunner): Promise<void> {
    await runner.query('COMMIT');
  }

  async abandon(runner: QueryRunner): Promise<void> {
    // Some failures roll back by themselves, and a second rollback is an error.
    const connection = (await runner.connect()) as Connection;
    if (connection.inTransaction) await runner.query('ROLLBACK');
  }
}

function isBusy(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');
}
