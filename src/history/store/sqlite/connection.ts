import { setTimeout as sleep } from 'node:timers/promises';
import type { Database as Sqlite } from 'better-sqlite3';
import type { DataSource, EntityManager } from 'typeorm';

/** A connection waits this long for a lock that another process holds. */
export const LOCK_WAIT_MS = 2000;
const MAX_RETRY_PAUSE_MS = 4;

export function handleOf({ driver }: DataSource): Sqlite {
  return (driver as unknown as { databaseConnection: Sqlite }).databaseConnection;
}

/** Retries while the database is locked. SQLite's own busy timeout would block the whole thread. */
export async function retryWhileBusy<T>(attempt: () => Promise<T>, waitMs: number): Promise<T> {
  const deadline = performance.now() + waitMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!hasCode(error, 'SQLITE_BUSY') || performance.now() > deadline) throw error;
      await sleep(Math.random() * MAX_RETRY_PAUSE_MS);
    }
  }
}

/** Returns the first fault that SQLite finds. Only a full check compares indexes with tables. */
export async function findCorruption(
  manager: EntityManager,
  depth: 'quick' | 'full',
): Promise<string | undefined> {
  const pragma = depth === 'quick' ? 'quick_check' : 'integrity_check';
  const [row] = await manager.query<Record<string, string>[]>(`PRAGMA ${pragma}(1)`);
  const verdict = row?.[pragma] ?? 'no verdict';
  return verdict === 'ok' ? undefined : verdict.replace(/\s+/g, ' ');
}

/** Returns whether the error or a cause has this result code, or an extended form of it. */
export function hasCode(error: unknown, code: string): boolean {
  if (!(error instanceof Error)) return false;
  return ('code' in error && String(error.code).startsWith(code)) || hasCode(error.cause, code);
}
