// What the commands read: a stored history, or an export.
import { open } from 'node:fs/promises';
import type { Command } from 'commander';
import type { Database } from '../history/storage/database.js';
import type { Purpose } from '../history/storage/open.js';
import { databaseOf } from './options.js';

export async function withDatabase<T>(
  command: Command,
  purpose: Purpose,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  // Loaded here, so that --help and the check of an export do not wait for TypeORM.
  const { openDatabase } = await import('../history/storage/open.js');
  const database = await openDatabase(databaseOf(command), purpose);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

export interface ExportFile {
  readonly bytes: AsyncIterable<Uint8Array>;
  /** How much has been read, from 0 to 1. */
  share(): number;
}

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EACCES: 'this user may not read it',
};

/** "-" is standard input. */
export async function withExportFile<T>(
  path: string,
  work: (file: ExportFile) => Promise<T>,
): Promise<T> {
  if (path === '-') return work({ bytes: process.stdin, share: () => 0 });
  const handle = await open(path).catch((error: unknown) => {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${REASONS[code] ?? message}.`);
  });
  try {
    const stats = await handle.stat();
    if (stats.isDirectory()) throw new Error(`Cannot read ${path}: it is a folder.`);
    const bytes = handle.createReadStream({ autoClose: false, highWaterMark: 2 ** 18 });
    return await work({ bytes, share: () => bytes.bytesRead / stats.size });
  } finally {
    await handle.close();
  }
}
