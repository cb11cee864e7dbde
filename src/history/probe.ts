import { randomBytes } from 'node:crypto';
import type { Database } from './storage/database.js';
import { PAYLOAD } from './storage/entities.js';
import { insertRecords, readHead } from './storage/tables.js';

/** No text hashes to this, so no record can refer to it. */
const PROBE_HASH = '0'.repeat(64);
/** More than a busy commit writes, so that a nearly full disk does not pass. */
const PROBE_BYTES = 512 * 1024;

/** Finds out whether records can be written, without waiting for one to be. */
export class StorageProbe {
  private running: Promise<void> | undefined;

  constructor(private readonly database: Database) {}

  /** Rejects with a StorageError. Callers that come during a probe share it. */
  check(): Promise<void> {
    return (this.running ??= this.probe().finally(() => (this.running = undefined)));
  }

  private async probe(): Promise<void> {
    if (!this.database.lastWriteFailed) {
      await this.database.write(readHead);
      return;
    }
    // An empty transaction succeeds on a full disk, so recovery is shown by committing real bytes.
    const ballast = { hash: PROBE_HASH, content: randomBytes(PROBE_BYTES) };
    await this.database.write(async (manager) => {
      await manager.delete(PAYLOAD, { hash: PROBE_HASH });
      await insertRecords(manager, [], [ballast]);
    });
    await this.database.write((manager) => manager.delete(PAYLOAD, { hash: PROBE_HASH }));
  }
}
