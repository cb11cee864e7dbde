// A new key, archive or backup gets its name only once it is complete and on disk, and never
// replaces another file.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { HistoryError, reasonOf } from './errors.js';

export const OWNER_ONLY = 0o600;

export interface NewFile {
  /** This is the path of an empty temporary file to write to, which only its owner can read. */
  readonly unfinished: string;
  /** Syncs the temporary file, and gives it its final name. */
  publish(): Promise<void>;
}

/** Gives `write` a temporary file, which is removed unless `write` publishes it. */
export async function withNewFile<T>(
  path: string,
  write: (file: NewFile) => Promise<T>,
): Promise<T> {
  if (existsSync(path)) throw existsAlready(path);
  const unfinished = `${path}.${randomBytes(4).toString('hex')}.partial`;
  try {
    await writeFile(unfinished, '', { mode: OWNER_ONLY, flag: 'wx' });
    return await write({ unfinished, publish: () => publish(unfinished, path) });
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    const isFolderMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const reason = isFolderMissing ? 'there is no such folder' : reasonOf(error);
    throw new HistoryError(`Cannot write ${path}: ${reason}.`);
  } finally {
    await rm(unfinished, { force: true }).catch(() => undefined);
  }
}

async function publish(unfinished: string, path: string): Promise<void> {
  await sync(unfinished, 'r+');
  // A hard link fails if the name is taken, whereas a rename would replace the file.
  await link(unfinished, path).catch(() => {
    if (existsSync(path)) throw existsAlready(path);
    // Some file systems have no hard links.
    return rename(unfinished, path);
  });
  // A new name is durable only once its folder is synced, which Windows cannot do.
  if (process.platform !== 'win32') await sync(dirname(path), 'r');
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

function existsAlready(path: string): HistoryError {
  return new HistoryError(`${path} exists already, and KnightQL never replaces a file.`);
}
