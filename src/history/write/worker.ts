// What runs on the writer's thread: a ChainWriter whose methods are Piscina's tasks.
import { workerData } from 'piscina';
import { AppendRefusedError, HistoryError } from '../errors.js';
import { joinStore } from '../store/open.js';
import { ChainWriter, type Commit } from './chain-writer.js';
import type { Draft } from './draft.js';

const store = joinStore(workerData as string);
const writer = new ChainWriter(store);

export const commit = (drafts: readonly Draft[]): Promise<Commit> =>
  writer.commit(drafts).catch(tag);
export const check = (): Promise<void> => writer.check().catch(tag);
export const close = (): Promise<void> => store.close();

/** What is thrown in the place of a HistoryError, which would lose its class between threads. */
export type TaggedError = { readonly isRefusal: boolean; readonly error: Error };

function tag(error: unknown): never {
  if (!(error instanceof HistoryError)) throw error;
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- An Error loses its own fields.
  throw { isRefusal: error instanceof AppendRefusedError, error } satisfies TaggedError;
}
