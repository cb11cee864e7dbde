import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { FairQueue } from '../../admission/fair-queue.js';
import type { RequestScope } from '../../admission/request-scope.js';
import { ApiError, isTransient, overloaded } from '../../errors.js';
import { CanonicalText } from '../../history/format/canonical-json.js';
import { grouped } from '../../notation/text.js';
import { builtFile } from '../../package.js';
import { failure } from '../outcome.js';
import type { Question, Solved } from '../question.js';
import type { Notice, Task } from './worker.js';

/** A requester is the request that a computation belongs to. */
export type Requester = Pick<RequestScope, 'queueKey' | 'signal'>;

export interface PoolOptions {
  readonly timeoutMs: number;
  /** Each thread runs this module. It must be built, since a thread cannot load TypeScript. */
  readonly workerFile?: string;
}

/** Progress says how far a task has come, which its record needs if it is stopped. */
interface Progress {
  question?: Question | undefined;
  startedAt?: number;
}

/** A core is left for requests, but one long computation must not hold up all the others. */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 8);

/** Linux alone gives each thread a priority; elsewhere this would lower the whole process. */
const NICE_INCREMENT = process.platform === 'linux' ? 10 : 0;

const HEAP_MIB = 512;

/** A cancelled computation gets this long to finish, since replacing its thread takes as long. */
const CANCEL_GRACE_MS = 250;

const NO_THREAD = new Error('No solver thread could be started.');

/**
 * Runs what is not cheap on worker threads, so that it neither blocks nor can crash the server.
 *
 * No thread is terminated while it loads its modules: Node can then abort the whole process, with
 * "v8::Module::IsGraphAsync must be used on an instantiated module".
 */
export class WorkerPool {
  private readonly queue = new FairQueue(THREADS);
  private readonly onStarted = new Map<number, (question: Question) => void>();
  private readonly stops = new Set<AbortController>();
  private readonly loaded = new WeakSet<Worker>();
  private nextId = 0;
  private threads: Piscina<Task, Solved> | undefined;
  private rejectsNewWork = false;

  constructor(private readonly options: PoolOptions) {}

  /** Counts the computations that are waiting for a thread. */
  get waiting(): number {
    return this.queue.waiting;
  }

  /**
   * Solves a question, or first reads one from its arguments. A timeout, a crash or a cancellation
   * is the outcome of a question that has been read. Otherwise the promise rejects.
   */
  async solve(work: Question | Omit<Task, 'id'>, requester?: Requester): Promise<Solved> {
    const progress: Progress = 'text' in work ? { question: work } : {};
    const argsJson = 'text' in work ? work.text.json : work.argsJson;
    const task = { id: this.nextId++, kind: work.kind, argsJson };
    try {
      const { queueKey, signal } = requester ?? {};
      const solved = await this.queue.run(queueKey, signal, () => this.run(task, progress, signal));
      return { ...withText(solved), outcome: withText(solved.outcome) };
    } catch (error) {
      // A request's own limit is not recorded as the outcome, since a replay would not meet it.
      const isRequestLimit = error instanceof ApiError && !isTransient(error);
      if (progress.question === undefined || isRequestLimit) throw error;
      return { ...progress.question, outcome: failure(error, progress.startedAt) };
    }
  }

  /** From now on, what has not started is refused. What is running may finish. */
  rejectNewWork(): void {
    this.rejectsNewWork = true;
  }

  async close(): Promise<void> {
    this.rejectNewWork();
    for (let thread; (thread = this.loadingThread());) await nextMessageOrExit(thread);
    await this.threads?.destroy();
  }

  private loadingThread(): Worker | undefined {
    return this.threads?.threads.find((thread) => !this.loaded.has(thread));
  }

  private async run(task: Task, progress: Progress, cancelled?: AbortSignal): Promise<Solved> {
    if (this.rejectsNewWork) throw overloaded('it is shutting down');
    // Aborting makes Piscina terminate the thread and start another.
    const stop = new AbortController();
    this.stops.add(stop);
    const timers: NodeJS.Timeout[] = [];
    const stopAfter = (ms: number, reason: () => unknown): void =>
      void timers.push(setTimeout(() => stop.abort(reason()), ms));
    const onCancelled = (): void => stopAfter(CANCEL_GRACE_MS, () => cancelled?.reason);

    // Piscina hands tasks to threads that are still loading, so no clock runs before the start.
    this.onStarted.set(task.id, (question) => {
      progress.question ??= withText(question);
      progress.startedAt = performance.now();
      stopAfter(this.options.timeoutMs, () => timedOut(this.options.timeoutMs));
      if (cancelled?.aborted) onCancelled();
      else cancelled?.addEventListener('abort', onCancelled);
    });

    try {
      this.threads ??= this.startThreads();
      return await this.threads.run(task, { signal: stop.signal });
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : error;
    } finally {
      for (const timer of timers) clearTimeout(timer);
      cancelled?.removeEventListener('abort', onCancelled);
      this.onStarted.delete(task.id);
      this.stops.delete(stop);
    }
  }

  private startThreads(): Piscina<Task, Solved> {
    const threads = new Piscina<Task, Solved>({
      filename: this.options.workerFile ?? builtFile('src/service/pool/worker.js'),
      minThreads: THREADS,
      maxThreads: THREADS,
      niceIncrement: NICE_INCREMENT,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
      // The host program's flags, such as --input-type, may make no sense for a thread.
      execArgv: [],
      recordTiming: false,
    });
    threads.on('message', (notice: Notice) => {
      if ('startedTask' in notice) {
        this.onStarted.get(notice.startedTask)?.(notice.question);
      } else {
        const thread = threads.threads.find(({ threadId }) => threadId === notice.loadedThread);
        if (thread !== undefined) this.loaded.add(thread);
      }
    });
    // A thread that dies while idle has failed nobody, and is replaced.
    threads.on('error', () => undefined);
    // A thread that fails to load is not replaced, and Piscina would let its tasks wait for ever.
    const failIfNoneIsLeft = (): void => {
      if (threads.threads.length === 0) for (const stop of this.stops) stop.abort(NO_THREAD);
    };
    threads.on('workerDestroy', () => setImmediate(failIfNoneIsLeft));
    return threads;
  }
}

function timedOut(ms: number): ApiError {
  const message = `The computation was stopped after ${grouped(ms)} ms. Ask a smaller question.`;
  return new ApiError('TIMEOUT', message);
}

/** An object loses its class on the way between threads. */
function withText<T extends { readonly text: CanonicalText }>(holder: T): T {
  return { ...holder, text: new CanonicalText(holder.text.json) };
}

function nextMessageOrExit(thread: Worker): Promise<unknown> {
  // Piscina lets the process end while a thread has no task.
  thread.ref();
  return new Promise((resolve) => thread.once('message', resolve).once('exit', resolve));
}
