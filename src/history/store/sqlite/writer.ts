// Here "the log" is SQLite's write-ahead log, and a "checkpoint" copies it into the main file.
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
/**
 * The log may grow this large between checkpoints. Commits change random pages of the inputHash
 * index, and rarer checkpoints copy each of those pages less often.
 */
const MAX_LOG_PAGES = 8000;
/** A prune keeps the log small, since a server's commits wait during each of its checkpoints. */
const MAINTENANCE_LOG_PAGES = 250;
/** A checkpoint may grow the main file by the size of the log, so the disk needs room for both. */
const LOG_SHARE_OF_FREE_SPACE = 1 / 4;
/** `wipeLog` waits this long for a long read, such as a backup, to stop using the log. */
const READER_WAIT_MS = 60_000;

/** Only the 'maintain' mode, which migrations use, creates the file if it is missing. */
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
    // Every writer zeroes the space that it frees, not only a prune. SQLite also moves rows between
    // pages, and the old copies would outlive a prune.
    handle.pragma('secure_delete = ON');
    // The first read opens the log.
    handle.pragma('schema_version');
  } catch (error) {
    handle.close();
    throw error;
  }
}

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

  // TypeORM's transaction() is avoided: after a full disk it can report a failed commit as done.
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
    // Acknowledged records may exist only in the log that this connection still has open.
    if (this.guard.isLogStranded()) this.emptyLog();
    this.guard.close();
    // The last connection to close copies its log to the main file and deletes the log by name.
    // Those files may now belong to another database, so a read-only connection is kept open until
    // this one has closed.
    const lockHolder = this.hasLostFiles ? openLockHolder(this.files.main) : undefined;
    await this.source.destroy().finally(() => lockHolder?.close());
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
    const maxPages = this.mode === 'maintain' ? MAINTENANCE_LOG_PAGES : MAX_LOG_PAGES;
    const pages = Math.min(Math.ceil((room * LOG_SHARE_OF_FREE_SPACE + 1) / PAGE_BYTES), maxPages);
    if (pages === this.logPages) return;
    this.logPages = pages;
    this.handle.pragma(`wal_autocheckpoint = ${pages}`);
    // The log always overshoots a little, so without a margin every checkpoint would truncate it.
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

/** SQLite would silently open a read-only file, and make its log and index read-only too. */
function checkWritable({ main, log, index }: Files): void {
  for (const file of [main, log, index].filter((name) => stat(name) !== undefined)) {
    try {
      accessSync(file, constants.W_OK);
    } catch {
      throw new Error(`this user may not write to ${basename(file)}`);
    }
  }
}

/** A read-only connection holds a shared lock from its first read. */
function openLockHolder(file: string): Sqlite | undefined {
  let handle: Sqlite | undefined;
  try {
    handle = new (loadSqlite())(file, { readonly: true });
    handle.pragma('schema_version');
  } catch {
    // Then the file is gone or unreadable, and there is nothing left to protect.
  }
  return handle;
}
