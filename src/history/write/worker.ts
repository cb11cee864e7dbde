// What runs on the writer's thread: a ChainWriter that takes its calls as messages.
import { parentPort, workerData } from 'node:worker_threads';
import { HistoryError } from '../errors.js';
import { dialectFor } from '../storage/data-source.js';
import { Database } from '../storage/database.js';
import { ChainWriter } from './chain-writer.js';
import { decodeDrafts, type EncodedDrafts } from './draft.js';

export type Call =
  | { readonly name: 'commit'; readonly drafts: EncodedDrafts }
  | { readonly name: 'check' | 'close' };

/** An error keeps its message and stack between threads, but not its class. */
export type Reply =
  { readonly result: unknown } | { readonly error: Error; readonly isStorage: boolean };

const database = new Database(dialectFor(workerData as string));
const writer = new ChainWriter(database);

function perform(call: Call): Promise<unknown> {
  if (call.name !== 'commit') return call.name === 'check' ? writer.check() : database.close();
  return writer.commit(decodeDrafts(call.drafts));
}

parentPort?.on('message', ([id, call]: [number, Call]) => {
  const reply = (outcome: Reply): void => parentPort?.postMessage([id, outcome]);
  perform(call).then(
    (result) => reply({ result }),
    (error: unknown) => reply({ error: error as Error, isStorage: error instanceof HistoryError }),
  );
});
