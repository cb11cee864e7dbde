// This file runs on the writer's thread, and passes the messages it gets to a ChainWriter.
import { parentPort, workerData } from 'node:worker_threads';
import { AppendRefusedError, HistoryError } from '../errors.js';
import { joinStore } from '../store/open.js';
import { ChainWriter } from './chain-writer.js';
import type { PendingRecord } from './pending-record.js';

export type Call =
  | { readonly name: 'commit'; readonly pending: readonly PendingRecord[] }
  | { readonly name: 'check' | 'close' };

/** An error loses its class between threads, so `kind` tells WriterThread which one to throw. */
export type Reply =
  | { readonly result: unknown }
  | { readonly error: Error; readonly kind: 'refused' | 'storage' | 'bug' };

const store = joinStore(workerData as string);
const writer = new ChainWriter(store);

function perform(call: Call): Promise<unknown> {
  if (call.name !== 'commit') return call.name === 'check' ? writer.check() : store.close();
  return writer.commit(call.pending);
}

function kindOf(error: unknown): 'refused' | 'storage' | 'bug' {
  if (error instanceof AppendRefusedError) return 'refused';
  return error instanceof HistoryError ? 'storage' : 'bug';
}

parentPort?.on('message', ([id, call]: [number, Call]) => {
  const reply = (outcome: Reply): void => parentPort?.postMessage([id, outcome]);
  perform(call).then(
    (result) => reply({ result }),
    (error: unknown) => reply({ error: error as Error, kind: kindOf(error) }),
  );
});
