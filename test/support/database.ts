import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { createDataSource, dialectFor } from '../../src/history/storage/data-source.js';
import { openDatabase } from '../../src/history/storage/open.js';
import { createDatabase } from './cluster.js';

declare module 'vitest' {
  export interface ProvidedContext {
    /** Set by the PostgreSQL suite. */
    postgresUrl?: string;
  }
}

/** Removed when the test ends, or whenever `atEnd` calls back. */
export function temporaryFolder(atEnd: (remove: () => void) => void = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'knightql-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The location of a database that holds nothing yet. */
export async function newDatabase(folder = temporaryFolder) {
  const cluster = inject('postgresUrl');
  return cluster === undefined ? join(folder(), 'history.sqlite') : createDatabase(cluster);
}

export async function openTestDatabase(location?: string) {
  const database = await openDatabase(location ?? (await newDatabase()), 'serve');
  onTestFinished(() => database.close());
  return database;
}

/** Runs SQL behind the server's back. */
export async function sql(location: string, statement: string): Promise<any[]> {
  const source = await createDataSource(dialectFor(location)).initialize();
  try {
    return await source.query(statement);
  } finally {
    await source.destroy();
  }
}
