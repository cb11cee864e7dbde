import {
  appendFileSync,
  type BigIntStats,
  existsSync,
  mkdirSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { OWNER_ONLY } from '../../new-file.js';

/** The files that together are a SQLite database. */
export interface Files {
  readonly main: string;
  /** The write-ahead log, which holds the newest commits until a checkpoint copies them to `main`. */
  readonly log: string;
  /** The log's index, which connections share as memory. */
  readonly index: string;
  /** Used in place of the log by a database that is not in WAL mode, such as a backup. */
  readonly journal: string;
}

export function filesOf(location: string): Files {
  // SQLite follows a symbolic link, and keeps its other files beside the target.
  const real = existsSync(location) ? realpathSync(location) : location;
  return {
    main: location,
    log: `${real}-wal`,
    index: `${real}-shm`,
    journal: `${real}-journal`,
  };
}

/** SQLite would let every user read a file that it creates. Its other files take this one's mode. */
export function createIfMissing(location: string): void {
  if (existsSync(location)) return;
  mkdirSync(dirname(location), { recursive: true });
  appendFileSync(location, '', { mode: OWNER_ONLY });
}

/** Undefined if the file is not there, or cannot be reached. */
export function stat(file: string): BigIntStats | undefined {
  try {
    return statSync(file, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function isUnchanged(
  before: BigIntStats | undefined,
  now: BigIntStats | undefined,
): boolean {
  return before?.ino === now?.ino && before?.size === now?.size && before?.mtimeNs === now?.mtimeNs;
}
