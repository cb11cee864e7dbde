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
 * To read a WAL database, SQLite creates its log and index if they are missing, and a read-only
 * connection cannot remove them again. But with no log, nobody has the database open and the main
 * file is all of it. So that file is opened as immutable, which needs no others and takes no lock,
 * and the connection goes stale as soon as anything touches it.
 */
export class SqliteReader implements Connection {
  private isClosed = false;

  private constructor(
    readonly source: DataSource,
    private readonly files: Files,
    private readonly opened: Readonly<Record<'main' | 'log', BigIntStats | undefined>>,
  ) {}

  static async connect(location: string): Promise<SqliteReader> {
    const files = filesOf(location);
    const opened = { main: stat(files.main), log: stat(files.log) };
    if (opened.main === undefined) throw new Error('the file was moved or deleted');
    const isAtRest = opened.log === undefined && stat(files.journal) === undefined;
    const source = await createDataSource({
      type: 'better-sqlite3',
      driver: isAtRest ? openImmutable : loadSqlite(),
      database: location,
      readonly: true,
      timeout: 0,
    }).initialize();
    return new SqliteReader(source, files, opened);
  }

  isStale(): boolean {
    if (this.isClosed) return true;
    const [main, log] = [stat(this.files.main), stat(this.files.log)];
    // A deleted file can still be read through this connection, but not through a new one.
    if (main === undefined) return false;
    if (this.opened.log === undefined)
      return log !== undefined || !isUnchanged(this.opened.main, main);
    return (
      main.ino !== this.opened.main?.ino || (log !== undefined && log.ino !== this.opened.log.ino)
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
