import { type BigIntStats, closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database as Sqlite, Statement } from 'better-sqlite3';
import { LOCK_WAIT_MS } from './connection.js';
import { type Files, isUnchanged, stat } from './files.js';

/** Where the log's header has its salt, which changes each time that the log starts over. */
const SALT = { position: 16, length: 8 };
/** The log has a header, and then a frame for each page that was written. */
const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const CHECKPOINT_POLL_MS = 5;

interface Snapshot {
  /** Differs after every checkpoint, by any process. */
  readonly checkpoint: string;
  readonly main: BigIntStats | undefined;
  /** Whether the log has its header, and all the frames that its index counts. */
  readonly isLogWhole: boolean;
}

/**
 * Notices when something other than SQLite moves, deletes or overwrites a database's files.
 * SQLite does not: it goes on committing through its open handles, and a restart finds none of it.
 */
export class FileGuard {
  private readonly inodes: Readonly<Record<'main' | 'log' | 'index', bigint | undefined>>;
  /** Of the log only. Closing a second handle of the others would drop SQLite's locks on them. */
  private readonly logHandle: number;
  private readonly checkpointState: Statement<[], { log: number; checkpointed: number }>;
  private readonly frameBytes: number;
  private last: Snapshot;

  /** `handle` must have read from the database, so that its log is open. */
  constructor(
    private readonly files: Files,
    handle: Sqlite,
  ) {
    const { main, log, index } = files;
    this.inodes = { main: stat(main)?.ino, log: stat(log)?.ino, index: stat(index)?.ino };
    this.checkpointState = handle.prepare('PRAGMA wal_checkpoint(NOOP)');
    this.frameBytes = FRAME_HEADER_BYTES + Number(handle.pragma('page_size', { simple: true }));
    this.logHandle = openSync(log, 'r');
    this.last = this.snapshot();
  }

  /** What has happened to the files, or undefined if nothing has. Call it outside a transaction. */
  async findChange(): Promise<string | undefined> {
    // A checkpoint is the only way in which SQLite writes to the main file. Another process may be
    // in the middle of one, and shows that only when it ends.
    const deadline = performance.now() + LOCK_WAIT_MS;
    for (;;) {
      const now = this.snapshot();
      if (now.main === undefined || now.main.ino !== this.inodes.main) {
        return 'the file was moved or deleted';
      }
      if (!this.isInPlace('log')) return 'its -wal file was moved or deleted';
      if (!this.isInPlace('index')) return 'its -shm file was moved or deleted';

      const hasShrunk = now.main.size < (this.last.main?.size ?? 0n);
      const isExplained =
        now.checkpoint !== this.last.checkpoint || isUnchanged(this.last.main, now.main);
      if (isExplained && !hasShrunk && now.isLogWhole) {
        this.last = now;
        return undefined;
      }
      if (hasShrunk || performance.now() > deadline) {
        return `${now.isLogWhole ? 'the file' : 'its -wal file'} was overwritten while in use`;
      }
      await sleep(CHECKPOINT_POLL_MS);
    }
  }

  /** Whether the open log has been parted from the main file, and no other has been written since. */
  isLogStranded(): boolean {
    if (this.isInPlace('log')) return !this.isInPlace('main');
    return (stat(this.files.log)?.size ?? 0n) === 0n;
  }

  close(): void {
    closeSync(this.logHandle);
  }

  private isInPlace(file: keyof typeof this.inodes): boolean {
    const inode = stat(this.files[file])?.ino;
    return inode !== undefined && inode === this.inodes[file];
  }

  /** The checkpoint is read first, so that one that is under way shows in the next snapshot. */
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
