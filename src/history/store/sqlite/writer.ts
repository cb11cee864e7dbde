import { accessSync, constants, statfsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Database as Sqlite } from 'better-sqlite3';
import type { DataSource, DataSourceOptions, QueryRunner } from 'typeorm';
import { createDataSource } from '../data-source.js';
import type { Mode, WriteConnection } from '../dialect.js';
import { handleOf, hasCode, LOCK_WAIT_MS, retryWhileBusy } from './connection.js';
import { loadSqlite } from './driver.js';
import { FileGuard } from './file-guard.js';
import { createIfMissing, type Files, filesOf, stat } from './files.js';

const PAGE_BYTES = 4096;
/** The inputHash index changes pages at random; a rarer checkpoint copies each less often. */
const MAX_LOG_PAGES = 8000;
/** A server's commit waits for another process's checkpoint, so a prune makes many short ones. */
const MAINTENANCE_LOG_PAGES = 250;
/** A checkpoint may add as much to the main file as the log holds, and must always have room to. */
const LOG_SHARE_OF_ROOM = 1 / 4;
/** The log cannot be emptied while a long read, such as a backup, is using it. */
const READER_WAIT_MS = 60_000;

/** Only a connection that may migrate creates the file. */
export function writerOptions(location: string, mode: Mode): DataSourceOptions {
  if (mode === 'maintain') createIfMissing(location);
  return {
    type: 'better-sqlite3',
    driver: loadSqlite(),
    database: location,
    fileMustExist: true,
    timeout: 0,
    prepareDatabase: configure,
  };
}

function configure(handle: Sqlite): void {
  try {
    handle.pragma('journal_mode = WAL');
    // WAL's default, NORMAL, can lose commits when the power fails.
    handle.pragma('synchronous = FULL');
    // On macOS a plain fsync stops at the drive's cache.
    handle.pragma('fullfsync = ON');
    // Rows leave copies behind when they are moved too, so every writer overwrites what it frees.
    handle.pragma('secure_delete = ON');
    // The first read opens the log.
    handle.pragma('schema_version');
  } catch (error) {
    handle.close();
    throw error;
  }
}

/** The connection that commits. It also keeps the log small enough, and watches the files. */
export class SqliteWriter implements WriteConnection {
  private readonly handle: Sqlite;
  private readonly guard: FileGuard;
  private hasLostFiles = false;
  private logPages = 0;

  private constructor(
    readonly source: DataSource,
    private readonly files: Files,
    private readonly mode: Mode,
  ) {
    this.handle = handleOf(source);
    this.emptyLog();
    this.guard = new FileGuard(files, source);
  }

  static async connect(location: string, mode: Mode): Promise<SqliteWriter> {
    checkWritable(filesOf(location));
    const source = await retryWhileBusy(
      () => createDataSource(writerOptions(location, mode)).initialize(),
      lockWaitMs(mode),
    );
    try {
      return new SqliteWriter(source, filesOf(location), mode);
    } catch (error) {
      await source.destroy();
      throw error;
    }
  }

  isStale(): boolean {
    return this.hasLostFiles;
  }

  // Not TypeORM's transaction(): after SQLITE_FULL it can report commits that did not happen.
  async begin(runner: QueryRunner): Promise<void> {
    await this.checkFiles();
    this.fitLogToDisk();
    await retryWhileBusy(() => runner.query('BEGIN IMMEDIATE'), lockWaitMs(this.mode));
  }

  async commit(runner: QueryRunner): Promise<void> {
    await runner.query('COMMIT');
    await this.checkFiles();
  }

  async recover(runner: QueryRunner, error: unknown): Promise<void> {
    // Some failures roll back by themselves, and a second rollback is an error.
    if (this.handle.inTransaction) await runner.query('ROLLBACK');
    if (hasCode(error, 'SQLITE_READONLY')) this.hasLostFiles = true;
    if (this.hasLostFiles || hasCode(error, 'SQLITE_BUSY')) return;
    await this.checkFiles();
    this.emptyLog();
  }

  async wipeLog(runner: QueryRunner): Promise<void> {
    await retryWhileBusy(async () => {
      const [{ busy }] = (await runner.query('PRAGMA wal_checkpoint(TRUNCATE)')) as [
        { busy: 0 | 1 },
      ];
      if (busy === 0) return;
      throw Object.assign(new Error('another program is still reading its -wal file'), {
        code: 'SQLITE_BUSY',
      });
    }, READER_WAIT_MS);
  }

  async close(): Promise<void> {
    await this.checkFiles().catch(() => undefined);
    // Records that were acknowledged are in the log that this connection still has open.
    if (this.guard.isLogStranded()) this.emptyLog();
    this.guard.close();
    // The last connection to close copies its log to the main file and deletes the file of that
    // name. Neither may be this connection's any more, so it must not be the last.
    const bystander = this.hasLostFiles ? openBystander(this.files.main) : undefined;
    await this.source.destroy().finally(() => bystander?.close());
  }

  private async checkFiles(): Promise<void> {
    if (this.hasLostFiles) throw new Error('its files have changed');
    const fault = await this.guard.findFault();
    if (fault === undefined) return;
    this.hasLostFiles = true;
    throw new Error(fault);
  }

  private fitLogToDisk(): void {
    const { bavail, bsize } = statfsSync(dirname(this.files.log));
    const room = bavail * bsize + Number(stat(this.files.log)?.size ?? 0);
    const most = this.mode === 'maintain' ? MAINTENANCE_LOG_PAGES : MAX_LOG_PAGES;
    const pages = Math.min(Math.ceil((room * LOG_SHARE_OF_ROOM + 1) / PAGE_BYTES), most);
    if (pages === this.logPages) return;
    this.logPages = pages;
    this.handle.pragma(`wal_autocheckpoint = ${pages}`);
    // A little more, so that the commit that passes the mark does not cut the file each time.
    this.handle.pragma(`journal_size_limit = ${Math.ceil(1.25 * pages) * PAGE_BYTES}`);
  }

  /** Moves what the log holds to the main file, and frees its space, if that can be done now. */
  private emptyLog(): void {
    try {
      this.handle.pragma('wal_checkpoint(TRUNCATE)');
    } catch {
      // The log is still whole, and the next write reports whatever is wrong.
    }
  }
}

function lockWaitMs(mode: Mode): number {
  return mode === 'maintain' ? Infinity : LOCK_WAIT_MS;
}

/** SQLite would open a read-only file without a word, and give its other files the same mode. */
function checkWritable({ main, log, index }: Files): void {
  for (const file of [main, log, index].filter((name) => stat(name) !== undefined)) {
    try {
      accessSync(file, constants.W_OK);
    } catch {
      throw new Error(`this user may not write to ${basename(file)}`);
    }
  }
}

/** A read-only connection that holds a shared lock, if one can be had. */
function openBystander(file: string): Sqlite | undefined {
  let handle: Sqlite | undefined;
  try {
    handle = new (loadSqlite())(file, { readonly: true });
    handle.pragma('schema_version');
  } catch {
    // Then the file is gone or unreadable, and there is nothing left to protect.
  }
  return handle;
}
