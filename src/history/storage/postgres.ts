import type { Client } from 'pg';
import type { DataSourceOptions, EntityManager, QueryRunner } from 'typeorm';
import { HistoryError } from '../errors.js';
import type { Access, Dialect } from './dialect.js';

/** The advisory lock that every writer of a history takes: "KNQL" in ASCII. */
const CHAIN_LOCK = 0x4b4e514c;

// Each outlasts the one before, so that waiters see a stalled holder removed, and we hear
// PostgreSQL give up before we give up on it.
const STALL_MS = 5000;
const LOCK_WAIT_MS = 6000;
const QUERY_MS = 10_000;
const CONNECT_MS = 5000;

// One round trip, and all LOCAL, so that it holds behind a pooler too. READ COMMITTED is what
// lets the next statement see the head that the lock's last holder left.
const BEGIN = `
  BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL lock_timeout = ${LOCK_WAIT_MS};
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

export class PostgresDialect implements Dialect {
  readonly location: string;
  readonly bytesType = 'bytea';

  constructor(private readonly url: string) {
    this.location = withoutSecrets(url);
  }

  connectionOptions(access: Access): DataSourceOptions {
    return {
      type: 'postgres',
      url: this.url,
      applicationName: 'knightql',
      poolSize: access === 'write' ? 2 : 8,
      connectTimeoutMS: CONNECT_MS,
      installExtensions: false,
      // The pool drops an idle connection that breaks, and the next query makes another.
      poolErrorHandler: () => undefined,
      extra: { query_timeout: QUERY_MS, keepAlive: true },
    };
  }

  /** Connecting never creates a PostgreSQL database. */
  exists(): boolean {
    return true;
  }

  async tableNames(manager: EntityManager): Promise<string[]> {
    const tables = await manager.query<{ name: string }[]>(
      'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()',
    );
    return tables.map(({ name }) => name);
  }

  /** PostgreSQL guards its own files. In another encoding, one odd request would fail its batch. */
  async checkStructure(manager: EntityManager): Promise<void> {
    const [row] = await manager.query<{ server_encoding: string }[]>('SHOW server_encoding');
    const encoding = row?.server_encoding ?? 'unknown';
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and must be UTF8`);
  }

  backUp(): Promise<void> {
    return Promise.reject(
      new HistoryError('backup copies SQLite files. For PostgreSQL, use pg_dump.'),
    );
  }

  /** PostgreSQL does the waiting. And a commit whose reply was lost must never be sent again. */
  patiently<T>(attempt: () => Promise<T>): Promise<T> {
    return attempt();
  }

  async begin(runner: QueryRunner): Promise<void> {
    try {
      await runner.query(BEGIN);
    } catch (error) {
      const isLocked = (error as { code?: unknown }).code === LOCK_NOT_AVAILABLE;
      if (isLocked) await runner.query(EVICT_STALLED_HOLDER).catch(() => undefined);
      throw error;
    }
  }

  async commit(runner: QueryRunner): Promise<void> {
    await runner.query('COMMIT');
  }

  /** Closing rolls back too, and needs no reply from a server that may have stopped giving any. */
  async abandon(runner: QueryRunner): Promise<void> {
    const client = (await runner.connect()) as Client;
    client.end().catch(() => undefined);
    client.connection.stream.destroy();
  }
}

/** The query goes too, since a password may stand there. */
function withoutSecrets(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // An unescaped / ? or # in a password would move the rest of it into what is printed.
  if (parsed === undefined || `${parsed.pathname}${parsed.search}${parsed.hash}`.includes('@')) {
    throw new HistoryError(
      'The PostgreSQL URL is malformed. Write postgres://user:password@host:port/database, ' +
        'and percent-encode any of @ / ? # % in the password.',
    );
  }
  const { protocol, username, host, pathname } = parsed;
  return `${protocol}//${username === '' ? '' : `${username}@`}${host}${pathname}`;
}
