import { HistoryError } from '../errors.js';
import type { Database } from './database.js';
import { withNewFile } from './new-file.js';

/** `onProgress` gets a share from 0 to 1. */
export function backUp(
  database: Database,
  destination: string,
  onProgress: (share: number) => void,
): Promise<void> {
  return withNewFile(destination, async (file) => {
    await database
      .read((manager) => database.dialect.backUp(manager, file.unfinished, onProgress))
      .catch((error: unknown) => {
        if (!(error instanceof HistoryError)) throw error;
        throw new HistoryError(`Cannot write ${destination}: ${error.message}.`);
      });
    await file.publish();
  });
}
