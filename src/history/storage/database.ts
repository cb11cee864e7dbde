import { type DataSource, type EntityManager, QueryFailedError } from 'typeorm';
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

  async read<T>(work: Work<T>): Promise<T> {
    try {
      return await this.dialect.patiently(() => work(this.reader.manager));
    } catch (error) {
      throw this.explain('read', error);
    }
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
    const runner = this.writer.createQueryRunner();
    try {
      await this.dialect.begin(runner);
      const result = await work(runner.manager);
      await this.dialect.commit(runner);
      this.lastWriteFailed = false;
      return result;
    } catch (error) {
      this.lastWriteFailed = true;
      // The first failure is the one that explains what happened.
      await this.dialect.abandon(runner).catch(() => undefined);
      throw this.explain('write to', error);
    } finally {
      await runner.release();
    }
  }

  private explain(verb: string, error: unknown): HistoryError {
    if (error instanceof HistoryError) return error;
    return new StorageError(`Cannot ${verb} ${this.dialect.location}: ${driverMessage(error)}.`);
  }
}

/** The reason alone: TypeORM's error also carries the SQL and every parameter. */
export function driverMessage(error: unknown): string {
  return messageOf(error instanceof QueryFailedError ? error.driverError : error);
}
