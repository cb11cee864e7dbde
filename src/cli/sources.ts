import { open } from 'node:fs/promises';
import type { Command } from 'commander';
import { readProofLines } from '../history/format/read-lines.js';
import { reasonOf } from '../history/errors.js';
import { warningsAbout } from '../history/store/location.js';
import type { HistoryStore } from '../history/store/store.js';
import type { Purpose } from '../history/store/open.js';
import { readSettings } from './options.js';
import { withProgress } from './progress.js';
import { warn } from './terminal.js';

export async function withStore<T>(
  command: Command,
  purpose: Purpose,
  work: (store: HistoryStore) => Promise<T>,
): Promise<T> {
  // TypeORM is loaded only here, so that --help and the check of an export do not wait for it.
  const { openStore } = await import('../history/store/open.js');
  const location = readSettings(command).database;
  for (const warning of warningsAbout(location)) warn(warning);
  const store = await withProgress('Opening', (progress) =>
    openStore(location, purpose, (share) => progress.update(share, 'Building the tree')),
  );
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

export interface InputFile {
  readonly bytes: AsyncIterable<Uint8Array>;
  /** Returns how much has been read, from 0 to 1. */
  readonly share: () => number;
}

/** The path "-" means standard input. */
export async function withInputFile<T>(
  path: string,
  work: (file: InputFile) => Promise<T>,
): Promise<T> {
  if (path === '-') return work({ bytes: process.stdin, share: () => 0 });
  const handle = await open(path).catch((error: unknown) => {
    throw new Error(`Cannot read ${path}: ${reasonOf(error)}.`);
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

export function readProofFile(path: string): Promise<string[]> {
  return withInputFile(path, ({ bytes }) => readProofLines(bytes));
}
