import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { createDataSource } from '../../src/history/store/data-source.js';
import { Database } from '../../src/history/store/database.js';
import { openStore } from '../../src/history/store/open.js';
import { LOCK_WAIT_MS, retryWhileBusy } from '../../src/history/store/sqlite/connection.js';
import { createDatabase } from './cluster.js';

declare module 'vitest' {
  export interface ProvidedContext {
    /** Only the PostgreSQL suite sets this. */
    postgresUrl?: string;
  }
}

/** Makes a folder that is removed when the test ends, or whenever `atEnd` calls back. */
export function temporaryFolder(atEnd: (remove: () => void) => void = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'knightql-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Returns the location of a database that holds nothing yet. */
export async function newDatabase(folder = temporaryFolder) {
  const cluster = inject('postgresUrl');
  return cluster === undefined ? join(folder(), 'history.sqlite') : createDatabase(cluster);
}

export async function openTestStore(location?: string) {
  const store = await openStore(location ?? (await newDatabase()), 'serve');
  onTestFinished(() => store.close());
  return store;
}

/** Opens the connections that a store uses, for tests that need TypeORM itself. */
export async function openTestDatabase(location?: string) {
  location ??= await newDatabase();
  await openTestStore(location);
  const database = new Database(location);
  onTestFinished(() => database.close());
  return database;
}

export const dataSourceFor = (location: string) =>
  createDataSource(new Database(location).dialect.migrationOptions()).initialize();

/** Runs SQL behind the back of a server, which may hold the lock for a moment. */
export async function sql(location: string, statement: string): Promise<any[]> {
  const source = await retryWhileBusy(() => dataSourceFor(location), LOCK_WAIT_MS);
  try {
    return await retryWhileBusy(() => source.query(statement), LOCK_WAIT_MS);
  } finally {
    await source.destroy();
  }
}
