import type { Client } from 'pg';
import type { DataSource, QueryRunner } from 'typeorm';
import type { Mode, WriteConnection } from '../dialect.js';

/** Every writer of a history takes this advisory lock. Its key is "KNQL" in ASCII. */
const CHAIN_LOCK = 0x4b4e514c;

// Each timeout is longer than the one before, so that a stalled lock holder is removed while others
// still wait, and PostgreSQL reports its timeout before ours fires.
const STALL_MS = 5000;
const LOCK_WAIT_MS = 6000;
export const QUERY_MS = 10_000;

const WRITE_LIMITS = `SET LOCAL lock_timeout = ${LOCK_WAIT_MS}`;
/** These also lift whatever limits the database or the role has by default. */
const MAINTENANCE_LIMITS = 'SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0';

// This takes one round trip, and every setting is LOCAL so that it works behind a pooler. READ
// COMMITTED lets the next statement see the head that the previous lock holder wrote.
const begin = (limits: string): string => `
  BEGIN ISOLATION LEVEL READ COMMITTED;
  ${limits};
  SET LOCAL idle_in_transaction_session_timeout = ${STALL_MS};
  SELECT set_config('synchronous_commit', 'on', true)
    WHERE current_setting('synchronous_commit') = 'off';
  SELECT pg_advisory_xact_lock(${CHAIN_LOCK})`;

// PostgreSQL's own timeout misses a holder that stalls halfway through sending a statement.
const EVICT_STALLED_HOLDER = `
  ROLLBACK;
  SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND classid = 0 AND objid = ${CHAIN_LOCK} AND granted
      AND datname = current_database() AND wait_event_type = 'Client'
      AND state_change < now() - interval '${STALL_MS} milliseconds'`;

const LOCK_NOT_AVAILABLE = '55P03';

export class PostgresConnection implements WriteConnection {
  private isClosed = false;

  constructor(
    readonly source: DataSource,
    private readonly mode: Mode,
  ) {}

  /** The pool replaces a broken connection by itself. */
  isStale(): boolean {
    return this.isClosed;
  }

  async begin(runner: QueryRunner): Promise<void> {
    try {
      await runner.query(begin(this.mode === 'maintain' ? MAINTENANCE_LIMITS : WRITE_LIMITS));
    } catch (error) {
      const isLocked = (error as { code?: unknown }).code === LOCK_NOT_AVAILABLE;
      if (isLocked) await runner.query(EVICT_STALLED_HOLDER).catch(() => undefined);
      throw error;
    }
  }

  /** A commit whose reply was lost must never be sent again. */
  async commit(runner: QueryRunner): Promise<void> {
    await runner.query('COMMIT');
  }

  /** Closing the socket rolls back too, and needs no reply from a server that may be hung. */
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
