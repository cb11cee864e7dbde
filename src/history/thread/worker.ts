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

export interface Appended {
  /** The id of each record, or why it was not stored. */
  readonly results: (string | Error)[];
  /** Of the commits since the last report. */
  readonly commitTimes: number[];
}

const commitTimes: number[] = [];
let opened: Promise<Opened> | undefined;

/** On first use, so that a thread that replaces a crashed one opens the history by itself. */
function history(): Promise<Opened> {
  return (opened ??= openDatabase(workerData as string, 'write').then(
    (database) => ({
      database,
      writer: new HistoryWriter(database, (lockedMs) => commitTimes.push(lockedMs)),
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

export async function append(drafts: readonly WireDraft[]): Promise<Appended> {
  const { writer } = await history();
  const settled = await Promise.allSettled(drafts.map((draft) => writer.append(fromWire(draft))));
  return {
    results: settled.map((one) =>
      one.status === 'fulfilled' ? one.value.id : (one.reason as Error),
    ),
    commitTimes: commitTimes.splice(0),
  };
}

export async function check(): Promise<void> {
  await (await history()).probe.check();
}

export async function close(): Promise<void> {
  await (await opened)?.database.close();
}
