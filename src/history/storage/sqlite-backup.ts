import { existsSync, renameSync, rmSync } from 'node:fs';
import type { Database as Connection } from 'better-sqlite3';
import { HistoryError, messageOf } from '../errors.js';
import { loadSqlite } from './sqlite-driver.js';

const PAGES_A_STEP = 2000;

/** Copies the history as it stands now. `destination` appears only once it is whole. */
export async function backUpSqlite(
  source: Connection,
  destination: string,
  onProgress: (share: number) => void,
): Promise<void> {
  if (existsSync(destination)) {
    throw new HistoryError(`${destination} exists already, and a backup never replaces a file.`);
  }
  const unfinished = `${destination}.${process.pid}.partial`;
  try {
    // One snapshot for every step. Without it, each commit of a running server restarts the copy.
    source.exec('BEGIN; SELECT 1 FROM sqlite_schema');
    await source.backup(unfinished, {
      progress({ totalPages, remainingPages }) {
        onProgress(1 - remainingPages / totalPages);
        return PAGES_A_STEP;
      },
    });
    // Out of WAL mode the copy is one file, which opens on read-only storage too.
    const copy = new (loadSqlite())(unfinished);
    copy.pragma('journal_mode = DELETE');
    copy.close();
    renameSync(unfinished, destination);
  } catch (error) {
    rmSync(unfinished, { force: true });
    throw new HistoryError(`Cannot write ${destination}: ${messageOf(error)}.`);
  } finally {
    if (source.inTransaction) source.exec('ROLLBACK');
  }
}
