import type { BigIntStats } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Database as Sqlite, Options } from 'better-sqlite3';
import type { DataSource } from 'typeorm';
import { createDataSource } from '../data-source.js';
import type { Connection } from '../dialect.js';
import { hasCode, LOCK_WAIT_MS, retryWhileBusy } from './connection.js';
import { loadSqlite } from './driver.js';
import { type Files, filesOf, isUnchanged, stat } from './files.js';

/**
 * This connection writes nothing, not even a file beside the history.
 *
 * To read a database, SQLite creates its -wal and -shm files if they are missing, and a read-only
 * connection cannot remove them again. But with no -wal file, nobody has the database open and the
 * main file holds all of it. In that case the file is opened as immutable, which needs no other
 * files and takes no lock. The connection then goes stale as soon as anything changes the file.
 */
export class SqliteReader implements Connection {
  private isClosed = false;

  private constructor(
    readonly source: DataSource,
    private readonly files: Files,
    private readonly statsAtOpen: Readonly<Record<'main' | 'log', BigIntStats | undefined>>,
  ) {}

  static async connect(location: string): Promise<SqliteReader> {
    const files = filesOf(location);
    const statsAtOpen = { main: stat(files.main), log: stat(files.log) };
    if (statsAtOpen.main === undefined) throw new Error('the file was moved or deleted');
    const isAtRest = statsAtOpen.log === undefined && stat(files.journal) === undefined;
    const source = await createDataSource({
      type: 'better-sqlite3',
      driver: isAtRest ? openImmutable : loadSqlite(),
      database: location,
      readonly: true,
      timeout: 0,
    }).initialize();
    return new SqliteReader(source, files, statsAtOpen);
  }

  isStale(): boolean {
    if (this.isClosed) return true;
    const [main, log] = [stat(this.files.main), stat(this.files.log)];
    // A deleted file can still be read through this connection, but not through a new one.
    if (main === undefined) return false;
    if (this.statsAtOpen.log === undefined)
      return log !== undefined || !isUnchanged(this.statsAtOpen.main, main);
    return (
      main.ino !== this.statsAtOpen.main?.ino ||
      (log !== undefined && log.ino !== this.statsAtOpen.log.ino)
    );
  }

  retry<T>(attempt: () => Promise<T>): Promise<T> {
    return retryWhileBusy(attempt, LOCK_WAIT_MS);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.source.destroy();
  }
}

/** This cannot be an arrow function, because TypeORM calls it with `new`. */
function openImmutable(file: string, options: Options): Sqlite {
  const Driver = loadSqlite();
  try {
    return new Driver(`${pathToFileURL(file).href}?immutable=1`, options);
  } catch (error) {
    // URIs are off if a program that embeds the server loaded the driver first.
    if (hasCode(error, 'SQLITE_CANTOPEN')) return new Driver(file, options);
    throw error;
  }
}
