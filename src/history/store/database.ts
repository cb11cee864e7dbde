import pLimit from 'p-limit';
import {
  type EntityManager,
  QueryFailedError,
  type QueryRunner,
  QueryRunnerAlreadyReleasedError,
  QueryRunnerProviderAlreadyReleasedError,
} from 'typeorm';
import { HistoryError, messageOf, ReplacedError, StorageError } from '../errors.js';
import type { Connection, Dialect, Mode, WriteConnection } from './dialect.js';
import { isPostgresUrl } from './location.js';
import { PostgresDialect } from './postgres/dialect.js';
import { SqliteDialect } from './sqlite/dialect.js';

export type Work<T> = (manager: EntityManager) => Promise<T>;

const RELEASED_ERRORS = [QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError];

/**
 * Manages a history's connections, which open at first use and again when they go stale. Reads have
 * their own connection, and writes take turns: on a shared connection a read would see uncommitted
 * rows, and one caller's rollback would erase another's.
 *
 * A database failure becomes a StorageError. Any other error in `work` passes unchanged.
 */
export class Database {
  readonly dialect: Dialect;
  private hasSeenTreeTables = false;
  private didWriterGoStale = false;
  private readonly connections = new Map<Mode, Promise<Connection>>();
  private readonly oneWriteAtATime = pLimit(1);

  constructor(location: string) {
    this.dialect = dialectFor(location);
  }

  /** Runs `work` on the reading connection, and again on a new one if that goes stale meanwhile. */
  async read<T>(work: Work<T>): Promise<T> {
    for (;;) {
      const connecting = this.connect('read');
      const connection = await connecting;
      try {
        const result = await this.run(
          'read',
          connection,
          ({ manager }) => connection.retry?.(() => work(manager)) ?? work(manager),
        );
        if (!connection.isStale()) return result;
      } catch (error) {
        if (!connection.isStale()) throw error;
      }
      if (this.connections.get('read') === connecting) await this.disconnect('read');
    }
  }

  /** Runs `work` in a transaction with no other writer, and resolves when that is on disk. */
  write<T>(work: Work<T>, mode: Exclude<Mode, 'read'> = 'write'): Promise<T> {
    return this.oneWriteAtATime(async () => {
      if (this.didWriterGoStale) await this.checkBeforeResuming();
      this.didWriterGoStale = false;

      const connection = (await this.connect(mode)) as WriteConnection;
      try {
        return await this.run(mode, connection, async (runner) => {
          await this.withStorageErrors(mode, connection.begin(runner));
          const result = await work(runner.manager);
          await this.withStorageErrors(mode, connection.commit(runner));
          return result;
        });
      } catch (error) {
        this.didWriterGoStale = connection.isStale();
        if (this.didWriterGoStale) await this.disconnect(mode);
        throw error;
      }
    });
  }

  wipeLog(): Promise<void> {
    return this.oneWriteAtATime(async () => {
      const connection = (await this.connect('maintain')) as WriteConnection;
      await this.run('maintain', connection, (runner) =>
        this.withStorageErrors('maintain', connection.wipeLog?.(runner) ?? Promise.resolve()),
      );
    });
  }

  /** An older history lacks the Merkle tree's tables until it is migrated. */
  async hasTree(manager: EntityManager): Promise<boolean> {
    return (this.hasSeenTreeTables ||= (await this.dialect.tableNames(manager)).includes('base'));
  }

  private async disconnect(mode: Mode): Promise<void> {
    const connecting = this.connections.get(mode);
    this.connections.delete(mode);
    await (await connecting?.catch(() => undefined))?.close();
  }

  close(): Promise<void> {
    return this.oneWriteAtATime(async () => {
      // A writer closes last. SQLite's last connection removes the log, which a reader cannot do.
      for (const mode of ['read', 'maintain', 'write'] as const) await this.disconnect(mode);
    });
  }

  /** After SQLite's files change, the main file may be an older copy that does not fit the log. */
  private async checkBeforeResuming(): Promise<void> {
    const check: Work<void> = (manager) =>
      this.dialect.checkStructure(manager, 'quick').catch((error: unknown) => {
        if (!(error instanceof HistoryError)) throw error;
        throw new ReplacedError('write to', this.dialect.location, error.message);
      });
    await this.read(check).finally(() => this.disconnect('read'));
  }

  private connect(mode: Mode): Promise<Connection> {
    let connecting = this.connections.get(mode);
    if (connecting === undefined) {
      connecting = this.withStorageErrors(mode, this.dialect.connect(mode));
      this.connections.set(mode, connecting);
      connecting.catch(
        () => this.connections.get(mode) === connecting && this.connections.delete(mode),
      );
    }
    return connecting;
  }

  private async run<T>(
    mode: Mode,
    connection: Connection,
    work: (runner: QueryRunner) => Promise<T>,
  ): Promise<T> {
    const runner = connection.source.createQueryRunner();
    try {
      await this.withStorageErrors(mode, runner.connect());
      return await work(runner);
    } catch (error) {
      // The first failure is the one that explains what happened.
      await connection.recover?.(runner, error).catch(() => undefined);
      // TypeORM releases a runner whose connection is lost, and then refuses its next statement.
      if (RELEASED_ERRORS.some((type) => error instanceof type)) {
        throw this.classify(mode, new Error('the connection was lost'));
      }
      throw error instanceof QueryFailedError ? this.classify(mode, error) : error;
    } finally {
      await runner.release();
    }
  }

  /** Treats any error of `step` as the driver's, so `step` must not run the caller's code. */
  private withStorageErrors<T>(mode: Mode, step: Promise<T>): Promise<T> {
    return step.catch((error: unknown) => {
      throw this.classify(mode, error);
    });
  }

  private classify(mode: Mode, error: unknown): unknown {
    // TypeORM's own error also carries the SQL and every parameter, which must stay out of logs.
    const driverError: unknown = error instanceof QueryFailedError ? error.driverError : error;
    if (driverError instanceof HistoryError || isProgrammingError(driverError)) return driverError;
    // A host with several addresses fails with an AggregateError, whose own message is empty.
    const cause: unknown =
      driverError instanceof AggregateError ? driverError.errors[0] : driverError;
    const verb = mode === 'read' ? 'read' : 'write to';
    return new StorageError(`Cannot ${verb} ${this.dialect.location}: ${messageOf(cause)}.`, {
      cause,
    });
  }
}

function dialectFor(location: string): Dialect {
  if (isPostgresUrl(location)) return new PostgresDialect(location);
  // A mistyped URL is refused. Taken for a path, it would start a new history in a folder whose
  // name has the password.
  if (/:\/\/|postgres(ql)?:|\b(password|host|dbname)\s*=/i.test(location)) {
    throw new HistoryError(
      'A database URL must start with postgres:// or postgresql://, with no quotes.',
    );
  }
  return new SqliteDialect(location);
}

/** These are the codes for a violated constraint, and PostgreSQL's code for bad syntax. */
const BAD_STATEMENT_CODES = /^(SQLITE_CONSTRAINT|23\d{3}$|42601$)/;

/** Returns whether the driver was called wrongly, so that a retry could never help. */
function isProgrammingError(error: unknown): boolean {
  if ([TypeError, RangeError, ReferenceError].some((type) => error instanceof type)) return true;
  const { code = '', message = '' } = error as { code?: string; message?: string };
  return BAD_STATEMENT_CODES.test(code) || message.endsWith('syntax error');
}
