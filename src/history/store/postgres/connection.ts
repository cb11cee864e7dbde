import type { Client } from 'pg';
import type { DataSource, QueryRunner } from 'typeorm';
import type { Mode, WriteConnection } from '../dialect.js';

/** Every writer of a history takes this advisory lock. Its key is "KNQL" in ASCII. */
const WRITE_LOCK_KEY = 0x4b4e514c;

// Each timeout is longer than the one above it. So a session that stalls while holding the lock is
// ended while others still wait, and PostgreSQL reports a lock timeout before the driver gives up.
const STALL_TIMEOUT_MS = 5000;
const LOCK_TIMEOUT_MS = 6000;
export const QUERY_TIMEOUT_MS = 10_000;

const WRITE_LIMITS = `SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS}`;
/** Maintenance has no lock or statement timeout, even if the database or the role sets one. */
const MAINTENANCE_LIMITS = 'SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0';

// This starts a transaction and takes the write lock, in one round trip. Every setting is LOCAL, so
// that it works behind a connection pooler. READ COMMITTED lets the next statement see the records
// that the previous lock holder wrote.
const beginSql = (limits: string): string => `
  BEGIN ISOLATION LEVEL READ COMMITTED;
  ${limits};
  SET LOCAL idle_in_transaction_session_timeout = ${STALL_TIMEOUT_MS};
  SELECT set_config('synchronous_commit', 'on', true)
    WHERE current_setting('synchronous_commit') = 'off';
  SELECT pg_advisory_xact_lock(${WRITE_LOCK_KEY})`;

// This ends a session that has stalled while holding the write lock. PostgreSQL's own idle timeout
// misses one that stalls halfway through sending a statement.
const EVICT_STALLED_HOLDER = `
  ROLLBACK;
  SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND classid = 0 AND objid = ${WRITE_LOCK_KEY} AND granted
      AND datname = current_database() AND wait_event_type = 'Client'
      AND state_change < now() - interval '${STALL_TIMEOUT_MS} milliseconds'`;

const LOCK_NOT_AVAILABLE = '55P03';

export class PostgresConnection implements WriteConnection {
  private isClosed = false;

  constructor(
    readonly source: DataSource,
    private readonly mode: Mode,
  ) {}

  /** Only closing makes this stale, since the pool replaces a broken connection by itself. */
  isStale(): boolean {
    return this.isClosed;
  }

  async begin(runner: QueryRunner): Promise<void> {
    try {
      await runner.query(beginSql(this.mode === 'maintain' ? MAINTENANCE_LIMITS : WRITE_LIMITS));
    } catch (error) {
      const isLocked = (error as { code?: unknown }).code === LOCK_NOT_AVAILABLE;
      if (isLocked) await runner.query(EVICT_STALLED_HOLDER).catch(() => undefined);
      throw error;
    }
  }

  /** A failed COMMIT is never retried, since it may have succeeded and only its reply been lost. */
  async commit(runner: QueryRunner): Promise<void> {
    await runner.query('COMMIT');
  }

  /** Rolls back by closing the socket, which needs no reply from a server that may be hung. */
  async recover(runner: QueryRunner): Promise<void> {
    const client = (await runner.connect()) as Client;
    client.end().catch(() => undefined);
    client.connection.stream.destroy();
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.source.destroy();
  }
}
