import { Piscina } from 'piscina';
import { builtFile } from '../../package.js';
import { AppendRefusedError, StorageError } from '../errors.js';
import type { Commit, Committer } from './chain-writer.js';
import type { Draft } from './draft.js';
import type { TaggedError } from './worker.js';

/** A ChainWriter on a thread of its own, so that no request waits on another's hashing or sync. */
export class WriterThread implements Committer {
  private readonly thread: Piscina;

  /** The history must have been migrated. `onFailure` runs before a failed call rejects. */
  constructor(
    location: string,
    private readonly onFailure: () => Promise<void>,
  ) {
    this.thread = new Piscina({
      filename: builtFile('src/history/write/worker.js'),
      workerData: location,
      minThreads: 1,
      maxThreads: 1,
      // PostgreSQL's connections need the thread's event loop between tasks too.
      atomics: 'disabled',
      recordTiming: false,
      // The host program's flags may make no sense here, and warnings must stay out of the log.
      execArgv: ['--no-deprecation'],
    });
    // A thread that dies while idle has failed nobody, and is replaced.
    this.thread.on('error', () => undefined);
  }

  commit(drafts: readonly Draft[]): Promise<Commit> {
    return this.call('commit', drafts) as Promise<Commit>;
  }

  async check(): Promise<void> {
    await this.call('check');
  }

  async close(): Promise<void> {
    await this.call('close').finally(() => this.thread.destroy());
  }

  private call(name: string, drafts: readonly Draft[] = []): Promise<unknown> {
    return this.thread.run(drafts, { name }).catch(async (thrown: unknown) => {
      if (thrown instanceof Error && !thrown.message.startsWith('worker exited')) throw thrown;
      // If the thread has stopped, what it had begun may or may not be stored.
      const { error = thrown as Error, isRefusal } = thrown as Partial<TaggedError>;
      if (isRefusal === true) throw new AppendRefusedError(error.message);
      await this.onFailure();
      throw new StorageError(error.message, { cause: error.cause });
    });
  }
}
