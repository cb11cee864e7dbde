import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { CanonicalText } from '../../history/format/canonical-json.js';
import { builtFile } from '../../package.js';
import { LIMITS } from '../limits.js';
import type { Outcome } from '../outcome.js';
import { grouped, overloaded, Refusal } from '../refusal.js';
import { failed, type Solution } from '../solution.js';
import type { Task, TaskResult } from './worker.js';

export interface PoolOptions {
  readonly timeoutMs: number;
  /** The module that each thread runs. It must be built: a thread cannot load TypeScript. */
  readonly workerFile?: string;
}

/** A core is left for requests, but one long computation must not hold up all the others. */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 8);

/** Linux alone gives each thread a priority; elsewhere this would lower the whole process. */
const NICE_INCREMENT = process.platform === 'linux' ? 10 : 0;

/** Runs what is not cheap on worker threads, so that it neither blocks nor can crash the server. */
export class WorkerPool {
  // The queue is kept here, because Piscina's maxQueue does not count tasks that can be aborted.
  private readonly queue: LimitFunction = pLimit(THREADS);
  private readonly onStarted = new Map<number, () => void>();
  private nextId = 0;
  private threads: Piscina<Task, TaskResult> | undefined;
  private isShedding = false;

  constructor(private readonly options: PoolOptions) {}

  /** Computations that wait for a thread. */
  get waiting(): number {
    return this.queue.pendingCount;
  }

  /** Never rejects: a timeout, a full queue and a crash are each the failure of one computation. */
  async solve(kind: string, input: CanonicalText): Promise<Solution> {
    if (this.waiting >= LIMITS.computation.queue) {
      return failed(overloaded(`${LIMITS.computation.queue} computations are waiting already`));
    }
    return this.queue(() =>
      this.isShedding
        ? failed(overloaded('it is shutting down'))
        : this.run({ id: this.nextId++, kind, inputJson: input.json }),
    );
  }

  /** From now on, what has not started is refused. What is running may finish. */
  shed(): void {
    this.isShedding = true;
  }

  async close(): Promise<void> {
    this.shed();
    await this.threads?.destroy();
  }

  private async run(task: Task): Promise<Solution> {
    const { timeoutMs } = this.options;
    const deadline = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    let startedAt: number | undefined;
    this.onStarted.set(task.id, () => {
      startedAt = performance.now();
      // Aborting makes Piscina terminate the thread and start another.
      timer = setTimeout(() => deadline.abort(), timeoutMs);
    });

    try {
      this.threads ??= this.startThreads();
      const result = await this.threads.run(task, { signal: deadline.signal });
      const { outcomeJson, ...rest } = result;
      const outcome = JSON.parse(outcomeJson) as Outcome;
      return { ...rest, outcome, outcomeText: new CanonicalText(outcomeJson) };
    } catch (error) {
      const message = `The computation was stopped after ${grouped(timeoutMs)} ms. Ask a smaller question.`;
      return failed(deadline.signal.aborted ? new Refusal('TIMEOUT', message) : error, startedAt);
    } finally {
      clearTimeout(timer);
      this.onStarted.delete(task.id);
    }
  }

  private startThreads(): Piscina<Task, TaskResult> {
    const threads = new Piscina<Task, TaskResult>({
      filename: this.options.workerFile ?? builtFile('src/service/pool/worker.js'),
      minThreads: THREADS,
      maxThreads: THREADS,
      niceIncrement: NICE_INCREMENT,
      resourceLimits: { maxOldGenerationSizeMb: LIMITS.computation.heapMiB },
      // The host program's flags, such as --input-type, may make no sense for a thread.
      execArgv: [],
      recordTiming: false,
    });
    threads.on('message', (id: number) => this.onStarted.get(id)?.());
    // A thread that dies while idle has failed nobody, and is replaced.
    threads.on('error', () => undefined);
    return threads;
  }
}
