// What runs on the writer's thread. Each export is a task that WriterThread can name.
import { workerData } from 'piscina';
import { StorageProbe } from '../probe.js';
import type { Database } from '../storage/database.js';
import { openDatabase } from '../storage/open.js';
import { HistoryWriter } from '../writer.js';
import { fromWire, type WireDraft } from './wire.js';

interface Opened {
  readonly database: Database;
  readonly writer: HistoryWriter;
  readonly probe: StorageProbe;
}

let opened: Promise<Opened> | undefined;

/** On first use, so that a thread that replaces a crashed one opens the history by itself. */
function history(): Promise<Opened> {
  return (opened ??= openDatabase(workerData as string, 'write').then(
    (database) => ({
      database,
      writer: new HistoryWriter(database),
      probe: new StorageProbe(database),
    }),
    (error: unknown) => {
      opened = undefined;
      throw error;
    },
  ));
}

export async function open(): Promise<void> {
  await history();
}

/** The id of each record, or why it was not stored. */
export async function append(drafts: readonly WireDraft[]): Promise<(string | Error)[]> {
  const { writer } = await history();
  const results = await Promise.allSettled(drafts.map((draft) => writer.append(fromWire(draft))));
  return results.map((result) =>
    result.status === 'fulfilled' ? result.value.id : (result.reason as Error),
  );
}

export async function check(): Promise<void> {
  await (await history()).probe.check();
}

export async function close(): Promise<void> {
  await (await opened)?.database.close();
}
