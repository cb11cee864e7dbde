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

export interface Files {
  readonly main: string;
  /** The write-ahead log holds the newest commits until a checkpoint copies them to `main`. */
  readonly log: string;
  /** This is the log's index, which connections use as shared memory. */
  readonly index: string;
  /** A database that is not in WAL mode, such as a backup, has a journal instead of a log. */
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

/** Creates the file for its owner only, which SQLite would not. The log and index copy its mode. */
export function createIfMissing(location: string): void {
  if (existsSync(location)) return;
  mkdirSync(dirname(location), { recursive: true });
  appendFileSync(location, '', { mode: OWNER_ONLY });
}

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
