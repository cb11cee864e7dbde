import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { FairQueue } from '../../admission/fair-queue.js';
import type { RequestScope } from '../../admission/request-scope.js';
import { ApiError, isTransient, overloaded } from '../../errors.js';
import { CanonicalText } from '../../history/format/canonical-json.js';
import { formatInteger } from '../../notation/text.js';
import { builtFile } from '../../package.js';
import { failureOutcome } from '../outcome.js';
import type { Question, SolvedQuestion } from '../question.js';
import type { Notice, Task } from './worker.js';

/** A requester is the request that a computation is for, which may cancel it. */
type Requester = Pick<RequestScope, 'queueKey' | 'signal'>;

interface PoolOptions {
  readonly timeoutMs: number;
  /** Each thread runs this module. It must be built, since a thread cannot load TypeScript. */
  readonly workerFile?: string;
}

/** This notes how far a task has come, so that it can be recorded even if it is stopped. */
interface Progress {
  question?: Question | undefined;
  startedAt?: number;
}

/**
 * One core is left for requests, but there are at least two threads, so that one long computation
 * does not hold up all the others.
 */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 8);

/** This lowers the threads' priority. Outside Linux it would lower that of the whole process. */
const NICE_INCREMENT = process.platform === 'linux' ? 10 : 0;

const HEAP_MIB = 512;

/** A cancelled computation gets this long to finish, since replacing its thread takes as long. */
const CANCEL_GRACE_MS = 250;

const NO_THREAD = new Error('No solver thread could be started.');

/**
 * Solves costly questions on worker threads, so that they can neither block nor crash the server.
 *
 * No thread is terminated while it loads its modules: Node can then abort the whole process, with
 * "v8::Module::IsGraphAsync must be used on an instantiated module".
 */
export class WorkerPool {
  private readonly queue = new FairQueue(THREADS);
  /** This holds a callback for each task id, for when its thread begins to solve. */
  private readonly onStarted = new Map<number, (question: Question) => void>();
  private readonly taskControllers = new Set<AbortController>();
  private readonly loadedThreads = new WeakSet<Worker>();
  private nextId = 0;
  private threads: Piscina<Task, SolvedQuestion> | undefined;
  private rejectsNewWork = false;

  constructor(private readonly options: PoolOptions) {}

  get waiting(): number {
    return this.queue.waiting;
  }

  /**
   * Solves a question, or raw arguments that the thread first reads into one. A timeout, crash or
   * cancellation becomes the outcome if the question has been read by then. If it has not, there is
   * no input to record, and the promise rejects.
   */
  async solve(work: Question | Omit<Task, 'id'>, requester?: Requester): Promise<SolvedQuestion> {
    const progress: Progress = 'text' in work ? { question: work } : {};
    const argsJson = 'text' in work ? work.text.json : work.argsJson;
    const task = { id: this.nextId++, kind: work.kind, argsJson };
    try {
      const { queueKey, signal } = requester ?? {};
      const solved = await this.queue.run(queueKey, signal, () => this.run(task, progress, signal));
      return { ...restoreCanonicalText(solved), outcome: restoreCanonicalText(solved.outcome) };
    } catch (error) {
      // A limit on the whole request is not this question's outcome: a replay would not hit it.
      const isRequestLimit = error instanceof ApiError && !isTransient(error.code);
      if (progress.question === undefined || isRequestLimit) throw error;
      return { ...progress.question, outcome: failureOutcome(error, progress.startedAt) };
    }
  }

  /** Refuses every task that has not yet started. Running tasks may finish. */
  rejectNewWork(): void {
    this.rejectsNewWork = true;
  }

  async close(): Promise<void> {
    this.rejectNewWork();
    for (let thread; (thread = this.loadingThread());) await nextMessageOrExit(thread);
    await this.threads?.destroy();
  }

  private loadingThread(): Worker | undefined {
    return this.threads?.threads.find((thread) => !this.loadedThreads.has(thread));
  }

  private async run(
    task: Task,
    progress: Progress,
    cancelled?: AbortSignal,
  ): Promise<SolvedQuestion> {
    if (this.rejectsNewWork) throw overloaded('it is shutting down');
    // Aborting makes Piscina terminate the thread and start another.
    const stop = new AbortController();
    this.taskControllers.add(stop);
    const timers: NodeJS.Timeout[] = [];
    const stopAfter = (ms: number, reason: () => unknown): void =>
      void timers.push(setTimeout(() => stop.abort(reason()), ms));
    const onCancelled = (): void => stopAfter(CANCEL_GRACE_MS, () => cancelled?.reason);

    // The timers wait for the thread to begin solving, since Piscina also hands tasks to threads
    // that are still loading.
    this.onStarted.set(task.id, (question) => {
      progress.question ??= restoreCanonicalText(question);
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
      this.taskControllers.delete(stop);
    }
  }

  private startThreads(): Piscina<Task, SolvedQuestion> {
    const threads = new Piscina<Task, SolvedQuestion>({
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
        if (thread !== undefined) this.loadedThreads.add(thread);
      }
    });
    // A thread that dies while idle has failed nobody, and is replaced.
    threads.on('error', () => undefined);
    // A thread that fails to load is not replaced, and Piscina would let its tasks wait for ever.
    const failIfNoneIsLeft = (): void => {
      if (threads.threads.length === 0)
        for (const stop of this.taskControllers) stop.abort(NO_THREAD);
    };
    threads.on('workerDestroy', () => setImmediate(failIfNoneIsLeft));
    return threads;
  }
}

function timedOut(ms: number): ApiError {
  const problem = `The computation was stopped after ${formatInteger(ms)} ms.`;
  return new ApiError('TIMEOUT', `${problem} Ask a smaller question.`);
}

/** Makes `text` a CanonicalText again, since an object loses its class between threads. */
function restoreCanonicalText<T extends { readonly text: CanonicalText }>(holder: T): T {
  return { ...holder, text: new CanonicalText(holder.text.json) };
}

function nextMessageOrExit(thread: Worker): Promise<unknown> {
  // Piscina lets the process exit while a thread is idle, so this keeps it alive for the wait.
  thread.ref();
  return new Promise((resolve) => thread.once('message', resolve).once('exit', resolve));
}
