import { Worker } from 'node:worker_threads';
import { builtFile } from '../../package.js';
import { AppendRefusedError, StorageError } from '../errors.js';
import type { Commit, Committer } from './chain-writer.js';
import type { PendingRecord } from './pending-record.js';
import type { Call, Reply } from './worker.js';

/** Runs a ChainWriter on its own thread, so that hashing and disk writes never block requests. */
export class WriterThread implements Committer {
  private worker: Worker | undefined;
  private readonly replyHandlers = new Map<number, (reply: Reply) => void>();
  private nextId = 0;

  /** `onFailure` cleans up before a call rejects with anything but an AppendRefusedError. */
  constructor(
    private readonly location: string,
    private readonly onFailure: () => Promise<void>,
  ) {}

  commit(pending: readonly PendingRecord[]): Promise<Commit> {
    return this.call({ name: 'commit', pending }) as Promise<Commit>;
  }

  async check(): Promise<void> {
    await this.call({ name: 'check' });
  }

  async close(): Promise<void> {
    if (this.worker === undefined) return;
    await this.call({ name: 'close' }).finally(() => this.worker?.terminate());
  }

  private async call(call: Call): Promise<unknown> {
    const id = this.nextId++;
    (this.worker ??= this.start()).postMessage([id, call]);
    const reply = await new Promise<Reply>((resolve) => this.replyHandlers.set(id, resolve));
    this.replyHandlers.delete(id);
    if ('result' in reply) return reply.result;

    const { message, cause } = reply.error;
    if (reply.kind === 'refused') throw new AppendRefusedError(message);
    await this.onFailure();
    throw reply.kind === 'storage' ? new StorageError(message, { cause }) : reply.error;
  }

  private start(): Worker {
    let cause: unknown;
    // The thread does not inherit Node's flags, since some, such as --input-type, are invalid for
    // it. Deprecation warnings are off because they would corrupt the JSON log.
    const options = { workerData: this.location, execArgv: ['--no-deprecation'] };
    return new Worker(builtFile('src/history/write/worker.js'), options)
      .on('message', ([id, reply]: [number, Reply]) => this.replyHandlers.get(id)?.(reply))
      .on('error', (error) => (cause = error))
      .on('exit', () => {
        // The next call starts another thread. An unfinished commit may or may not be on disk.
        this.worker = undefined;
        const error = new Error("The writer's thread stopped.", { cause });
        // An uncaught error is a bug. Any other exit is reported as unavailable storage.
        for (const resolve of this.replyHandlers.values())
          resolve({ error, kind: cause === undefined ? 'storage' : 'bug' });
      });
  }
}
