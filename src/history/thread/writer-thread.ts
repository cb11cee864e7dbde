import { Piscina } from 'piscina';
import { builtFile } from '../../package.js';
import { messageOf, StorageError } from '../errors.js';
import type { CommitListener, Draft } from '../writer.js';
import { toWire, type WireDraft } from './wire.js';
import type * as tasks from './worker.js';

type Tasks = typeof tasks;

interface Waiting {
  readonly draft: WireDraft;
  readonly resolve: (id: string) => void;
  readonly reject: (error: unknown) => void;
}

/** So many are sent without waiting for more, so that both threads work at once. */
const DRAFTS_A_MESSAGE = 32;
/** A draft this long goes alone: the others would wait for it to be compressed. */
const LARGE_CHARACTERS = 64 * 1024;

/** A HistoryWriter on a thread of its own, so that no request waits on hashing or on the disk. */
export class WriterThread {
  /** Records that are not yet on disk. */
  waiting = 0;
  private readonly thread: Piscina;
  private outbox: Waiting[] = [];

  constructor(
    location: string,
    private readonly onCommit: CommitListener,
  ) {
    this.thread = new Piscina({
      filename: builtFile('src/history/thread/worker.js'),
      name: 'open',
      workerData: location,
      minThreads: 1,
      maxThreads: 1,
      // The writer batches what is in progress together, so every task must start at once.
      concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
      atomics: 'disabled',
      execArgv: [],
      recordTiming: false,
    });
    // A thread that dies while idle has lost nothing, and is replaced.
    this.thread.on('error', () => undefined);
  }

  /** Creates and migrates the history as needed. */
  open(): Promise<void> {
    return this.run('open');
  }

  /** Resolves to the record's id once it is committed and synced; else rejects with a StorageError. */
  append(draft: Draft): Promise<string> {
    this.waiting++;
    return new Promise((resolve, reject) => {
      const waiting = { draft: toWire(draft), resolve, reject };
      if (draft.input.json.length + draft.outcome.json.length > LARGE_CHARACTERS) {
        void this.send([waiting]);
        return;
      }
      const size = this.outbox.push(waiting);
      if (size === 1) this.flushWhenQuiet(this.outbox, 0);
      if (size === DRAFTS_A_MESSAGE) this.flush();
    });
  }

  /** Rejects with a StorageError unless records can be written. */
  check(): Promise<void> {
    return this.run('check');
  }

  async close(): Promise<void> {
    try {
      await this.run('close');
    } finally {
      await this.thread.destroy();
    }
  }

  /** A commit costs as much as a dozen records, so a group waits while each turn adds to it. */
  private flushWhenQuiet(group: readonly Waiting[], knownSize: number): void {
    setImmediate(() => {
      if (group !== this.outbox) return;
      if (group.length === knownSize) this.flush();
      else this.flushWhenQuiet(group, group.length);
    });
  }

  private flush(): void {
    void this.send(this.outbox);
    this.outbox = [];
  }

  private async send(group: readonly Waiting[]): Promise<void> {
    try {
      const { results, commitTimes } = await this.run(
        'append',
        group.map(({ draft }) => draft),
      );
      for (const lockedMs of commitTimes) this.onCommit(lockedMs);
      group.forEach(({ resolve, reject }, index) => {
        const result = results[index];
        if (typeof result === 'string') resolve(result);
        else reject(new StorageError(messageOf(result)));
      });
    } catch (error) {
      for (const { reject } of group) reject(error);
    } finally {
      this.waiting -= group.length;
    }
  }

  private async run<Name extends keyof Tasks>(
    name: Name,
    ...[task]: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    try {
      return (await this.thread.run(task, { name })) as Awaited<ReturnType<Tasks[Name]>>;
    } catch (error) {
      // An error loses its class on the way between threads.
      throw new StorageError(messageOf(error));
    }
  }
}
