import { existsSync, renameSync, rmSync } from 'node:fs';
import { HistoryError } from '../errors.js';
import type { Database } from './database.js';

/** `destination` appears only once it is whole. `onProgress` gets a share from 0 to 1. */
export async function backUp(
  database: Database,
  destination: string,
  onProgress: (share: number) => void,
): Promise<void> {
  if (existsSync(destination)) {
    throw new HistoryError(`${destination} exists already, and a backup never replaces a file.`);
  }
  const unfinished = `${destination}.${process.pid}.partial`;
  try {
    await database.read((manager) => database.dialect.backUp(manager, unfinished, onProgress));
    renameSync(unfinished, destination);
  } catch (error) {
    rmSync(unfinished, { force: true });
    if (!(error instanceof HistoryError)) throw error;
    throw new HistoryError(`Cannot write ${destination}: ${error.message}.`);
  }
}
