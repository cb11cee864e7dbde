import { type DataSource, type EntityManager, QueryFailedError, type QueryRunner } from 'typeorm';
import { HistoryError, messageOf, StorageError } from '../errors.js';
import type { Dialect } from './dialect.js';

export type Work<T> = (manager: EntityManager) => Promise<T>;

/**
 * An open history. Reads and writes have separate connections, and writes take turns: on a shared
 * connection a read would see uncommitted rows, and one caller's rollback would erase another's.
 */
export class Database {
  lastWriteFailed = false;
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(
    readonly dialect: Dialect,
    private readonly reader: DataSource,
    private readonly writer: DataSource | undefined,
  ) {}

  read<T>(work: Work<T>): Promise<T> {
    return this.using(this.reader, 'read', (runner) =>
      this.dialect.patiently(() => work(runner.manager)),
    );
  }

  /** Runs `work` in a transaction with no other writer, and resolves when that is on disk. */
  write<T>(work: Work<T>): Promise<T> {
    const result = this.lastWrite.then(() => this.transact(work));
    this.lastWrite = result.catch(() => undefined);
    return result;
  }

  async close(): Promise<void> {
    await this.lastWrite;
    // The writer goes last, because only it can tidy up as the last connection closes.
    await this.reader.destroy();
    await this.writer?.destroy();
  }

  private async transact<T>(work: Work<T>): Promise<T> {
    if (this.writer === undefined) throw new Error('This history was opened for reading only.');
    try {
      const result = await this.using(this.writer, 'write to', async (runner) => {
        await this.dialect.begin(runner);
        const written = await work(runner.manager);
        await this.dialect.commit(runner);
        return written;
      });
      this.lastWriteFailed = false;
      return result;
    } catch (error) {
      this.lastWriteFailed = true;
      throw error;
    }
  }

  private async using<T>(
    source: DataSource,
    verb: string,
    work: (runner: QueryRunner) => Promise<T>,
  ): Promise<T> {
    const runner = source.createQueryRunner();
    try {
      return await work(runner);
    } catch (error) {
      // The first failure is the one that explains what happened.
      await this.dialect.abandon(runner).catch(() => undefined);
      if (error instanceof HistoryError) throw error;
      throw new StorageError(`Cannot ${verb} ${this.dialect.location}: ${driverMessage(error)}.`);
    } finally {
      await runner.release();
    }
  }
}

/** The reason alone: TypeORM's error also carries the SQL and every parameter. */
export function driverMessage(error: unknown): string {
  const cause: unknown = error instanceof QueryFailedError ? error.driverError : error;
  // A host name with several addresses fails once for each, under an empty message.
  return messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
}
