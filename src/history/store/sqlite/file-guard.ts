// Here "the log" is SQLite's write-ahead log, the -wal file. A "checkpoint" is SQLite copying the
// log into the main file, and has nothing to do with the history's signed checkpoints.
import { type BigIntStats, closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Statement } from 'better-sqlite3';
import type { DataSource } from 'typeorm';
import { findCorruption, handleOf, hasCode, LOCK_WAIT_MS, retryWhileBusy } from './connection.js';
import { type Files, isUnchanged, stat } from './files.js';

/** The log's header has a salt at these bytes, which changes whenever the log starts over. */
const SALT = { position: 16, length: 8 };
/** The log has a header, and then a frame for each page that was written. */
const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const CHECKPOINT_POLL_MS = 5;
/** SQLite checks a file for corruption at about this rate. */
const BYTES_CHECKED_PER_MS = 500_000;

interface Snapshot {
  /** This changes after every WAL checkpoint, by any process. */
  readonly checkpoint: string;
  readonly main: BigIntStats | undefined;
  /** This is true if the log has its header, and all the frames that its index counts. */
  readonly isLogWhole: boolean;
}

/**
 * Notices when something other than SQLite moves, deletes or overwrites a database's files.
 * SQLite does not: it goes on committing through its open handles, and a restart finds none of it.
 */
export class FileGuard {
  private readonly inodes: Readonly<Record<'main' | 'log' | 'index', bigint | undefined>>;
  /**
   * Only the log is opened a second time. Closing a handle on the main file or the index would
   * release this process's locks on it, including SQLite's.
   */
  private readonly logHandle: number;
  private readonly checkpointState: Statement<[], { log: number; checkpointed: number }>;
  private readonly frameBytes: number;
  private last: Snapshot;

  /** `source` must have read from the database, so that its log is open. */
  constructor(
    private readonly files: Files,
    private readonly source: DataSource,
  ) {
    const handle = handleOf(source);
    const { main, log, index } = files;
    this.inodes = { main: stat(main)?.ino, log: stat(log)?.ino, index: stat(index)?.ino };
    this.checkpointState = handle.prepare('PRAGMA wal_checkpoint(NOOP)');
    this.frameBytes = FRAME_HEADER_BYTES + Number(handle.pragma('page_size', { simple: true }));
    this.logHandle = openSync(log, 'r');
    this.last = this.snapshot();
  }

  /** Returns what is wrong with the files, if anything. Call it outside a transaction. */
  async findFault(): Promise<string | undefined> {
    const startedAt = performance.now();
    for (;;) {
      const now = this.snapshot();
      if (now.main === undefined || now.main.ino !== this.inodes.main) {
        return 'the file was moved or deleted';
      }
      if (!this.isInPlace('log')) return 'its -wal file was moved or deleted';
      if (!this.isInPlace('index')) return 'its -shm file was moved or deleted';

      // Only a checkpoint explains a change to the main file, but another process's checkpoint is
      // visible only once it ends. So this waits for one, though no longer than a corruption check
      // would take.
      const isExplained =
        now.checkpoint !== this.last.checkpoint || isUnchanged(this.last.main, now.main);
      const checkMs = isExplained ? 0 : Number(now.main.size) / BYTES_CHECKED_PER_MS;
      const waitMs = now.isLogWhole ? Math.min(checkMs, LOCK_WAIT_MS) : LOCK_WAIT_MS;
      if (performance.now() - startedAt < waitMs) {
        await sleep(CHECKPOINT_POLL_MS);
        continue;
      }
      if (!now.isLogWhole) return 'its -wal file was overwritten while in use';

      // A file that shrank in a checkpoint may have been vacuumed, or replaced by an older copy.
      const isSuspect = !isExplained || now.main.size < (this.last.main?.size ?? 0n);
      if (isSuspect && !(await this.isIntact())) return 'the file was overwritten while in use';
      this.last = now;
      return undefined;
    }
  }

  /**
   * Returns whether a restart would miss the log that SQLite has open, because it or the main file
   * was moved or deleted. It is false if a new log with data has taken its place.
   */
  isLogStranded(): boolean {
    if (this.isInPlace('log')) return !this.isInPlace('main');
    return (stat(this.files.log)?.size ?? 0n) === 0n;
  }

  close(): void {
    closeSync(this.logHandle);
  }

  /**
   * Checks for corruption, which shows when a replaced main file does not match the log. If the log
   * is empty this may pass, but ChainWriter then notices the missing records.
   */
  private async isIntact(): Promise<boolean> {
    // This empties SQLite's cache, which may hold pages that the file no longer does.
    handleOf(this.source).pragma('shrink_memory');
    try {
      const { manager } = this.source;
      return !(await retryWhileBusy(() => findCorruption(manager, 'quick'), LOCK_WAIT_MS));
    } catch (error) {
      if (hasCode(error, 'SQLITE_BUSY')) throw error;
      return false;
    }
  }

  private isInPlace(file: keyof typeof this.inodes): boolean {
    const inode = stat(this.files[file])?.ino;
    return inode !== undefined && inode === this.inodes[file];
  }

  /** The log's state is read first, so that a checkpoint in progress shows in the next snapshot. */
  private snapshot(): Snapshot {
    const { log = 0, checkpointed = 0 } = this.checkpointState.get() ?? {};
    const salt = Buffer.alloc(SALT.length);
    readSync(this.logHandle, salt, SALT);
    const hasFrames = fstatSync(this.logHandle).size >= LOG_HEADER_BYTES + log * this.frameBytes;
    return {
      checkpoint: `${salt.toString('hex')}:${checkpointed}`,
      main: stat(this.files.main),
      isLogWhole: log <= 0 || (hasFrames && salt.some((byte) => byte !== 0)),
    };
  }
}
