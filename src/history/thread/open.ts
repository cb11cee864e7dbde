import type { Database } from '../storage/database.js';
import { openDatabase } from '../storage/open.js';
import type { CommitListener } from '../writer.js';
import { WriterThread } from './writer-thread.js';

/** A history as a server holds it: written on another thread, and read on this one. */
export interface ServedHistory {
  readonly writer: WriterThread;
  readonly database: Database;
  close(): Promise<void>;
}

export async function openHistory(
  location: string,
  onCommit: CommitListener,
): Promise<ServedHistory> {
  const writer = new WriterThread(location, onCommit);
  try {
    await writer.open();
    const database = await openDatabase(location, 'read');
    return { writer, database, close: () => database.close().finally(() => writer.close()) };
  } catch (error) {
    await writer.close();
    throw error;
  }
}
