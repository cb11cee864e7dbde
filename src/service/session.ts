// This folder turns a solver field's arguments into a recorded answer. `input` puts the arguments
// in canonical form and checks them, `kinds` defines each kind of computation, and `pool` solves
// the costly ones on threads. SolverSession takes each question of a request through those steps.
import { WEIGHTS } from '../admission/budget.js';
import type { RequestScope } from '../admission/request-scope.js';
import { ApiError, isTransient, overloaded } from '../errors.js';
import { CanonicalText, type Json, type JsonObject } from '../history/format/canonical-json.js';
import { isKeyedRequestId } from '../history/format/ids.js';
import type { RecordWithoutRequest, ReplayOutcome } from '../history/format/record.js';
import { storedBytes } from '../history/store/stored-text.js';
import type { StoredAttempt } from '../history/store/tables.js';
import type { PendingRequest, RecordFields } from '../history/write/pending-record.js';
import type { HistoryWriter } from '../history/write/writer.js';
import { definitionOf } from './kinds/index.js';
import { compareOutcomes, type Outcome, type StoredOutcome } from './outcome.js';
import type { WorkerPool } from './pool/pool.js';
import { readQuestion, type SolvedQuestion } from './question.js';
import type { Retries } from './retries.js';

/** Arguments with this much JSON are read in about a millisecond, so they need no worker. */
const MAX_MAIN_THREAD_ARGS_LENGTH = 1024;

export interface SolverServices {
  readonly writer: HistoryWriter;
  readonly pool: WorkerPool;
  readonly retries: Retries;
  readonly onRecorded: (fields: RecordFields, request: PendingRequest) => void;
  /** This is called when a solver throws something unexpected, or its thread dies. */
  readonly onCrash: (cause: unknown, kind: string, request: PendingRequest) => void;
}

export interface RecordedOutcome {
  readonly id: string;
  readonly outcome: Outcome;
  readonly replayOutcome: ReplayOutcome | null;
}

/** Solves and records one request's questions. An answer is given only once it is on disk. */
export class SolverSession {
  recordCount = 0;
  /** If the request is a retry with an idempotency key, this has each field's last record. */
  previousAttempts: readonly StoredAttempt[] = [];
  private request: PendingRequest | undefined;

  constructor(
    private readonly services: SolverServices,
    private readonly scope: RequestScope,
  ) {}

  /** Call this before any field runs. `request` is stored with each record. */
  async begin(request: PendingRequest): Promise<void> {
    this.request = request;
    if (isKeyedRequestId(request.names.requestId))
      this.previousAttempts = await this.services.retries.find(request);
  }

  /**
   * Answers the field whose alias or name is `responseKey`. A replay solves an old record again:
   * `original` is that record, and `args` is its input.
   */
  async answer(
    responseKey: string,
    kind: string,
    args: JsonObject | CanonicalText,
    original?: RecordWithoutRequest,
  ): Promise<RecordedOutcome> {
    const { budget } = this.scope;
    const earlier = this.finalRecordOf(responseKey);
    if (earlier !== undefined) {
      budget.spend(WEIGHTS.solverByte * storedBytes(earlier.outcome));
      return this.reuse(earlier);
    }
    const solved = await this.solve(kind, args);
    const { text, outcome } = solved;
    budget.spend(text.bytes + WEIGHTS.solverByte * outcome.text.bytes);
    return this.record(responseKey, solved, original);
  }

  private solve(
    kind: string,
    args: JsonObject | CanonicalText,
  ): SolvedQuestion | Promise<SolvedQuestion> {
    const { scope, services } = this;
    scope.throwIfAborted();
    const isStored = args instanceof CanonicalText;
    const length = isStored ? args.json.length : estimateJsonLength(args);
    if (length > MAX_MAIN_THREAD_ARGS_LENGTH) {
      scope.budget.spend(WEIGHTS.solverByte * length);
      const argsJson = isStored ? args.json : JSON.stringify(args);
      return services.pool.solve({ kind, argsJson }, scope);
    }
    const parsedArgs = isStored ? (args.parse() as JsonObject) : args;
    const question = readQuestion(definitionOf(kind), parsedArgs);
    return question.outcome ? (question as SolvedQuestion) : services.pool.solve(question, scope);
  }

  private async record(
    responseKey: string,
    solved: SolvedQuestion,
    original?: RecordWithoutRequest,
  ): Promise<RecordedOutcome> {
    const { request, services } = this;
    if (request === undefined) throw new Error(`${responseKey} is not a solver field.`);
    const { kind, text, outcome } = solved;
    if (outcome.cause !== undefined) services.onCrash(outcome.cause, kind, request);
    const definition = definitionOf(kind);
    const replayOutcome =
      original === undefined || isTransient(outcome.error?.code)
        ? null
        : compareOutcomes(definition, text, original.outcome, outcome.text);
    const fields: RecordFields = {
      kind,
      status: outcome.error === undefined ? 'SUCCEEDED' : 'FAILED',
      durationMs: outcome.durationMs,
      solverVersion: definition.solverVersion,
      inputSummary: solved.summary.toWellFormed(),
      summary: outcome.summary?.toWellFormed() ?? null,
      responseKey,
      replayOf: original?.entry.id ?? null,
      replayOutcome,
    };
    const id = await services.writer.append({
      fields,
      input: text,
      outcome: outcome.text,
      request,
    });
    if (id === null) {
      // A request with the same idempotency key was recorded first, so its answer is given.
      this.previousAttempts = await services.retries.find(request);
      const winner = this.finalRecordOf(responseKey);
      if (winner === undefined)
        throw overloaded('the record of its first attempt has just been pruned');
      return this.reuse(winner);
    }
    this.recordCount++;
    services.onRecorded(fields, request);
    return { id, outcome, replayOutcome };
  }

  /** Returns the field's earlier record, unless that holds a temporary error such as a timeout. */
  private finalRecordOf(responseKey: string): StoredAttempt | undefined {
    return this.previousAttempts.find((row) => row.isFinal && row.responseKey === responseKey);
  }

  private async reuse(row: StoredAttempt): Promise<RecordedOutcome> {
    const text = await this.scope.inTurn(() => this.services.retries.outcomeOf(row));
    const { id, status, summary, durationMs, replayOutcome } = row;
    const error = status === 'FAILED' ? (text.parse() as StoredOutcome).error : undefined;
    return { id, outcome: { text, summary, durationMs, error }, replayOutcome };
  }
}

/** Throws the error that a record holds, if it holds one. */
export function throwIfFailed({ id, outcome: { error } }: RecordedOutcome): void {
  if (error !== undefined) throw new ApiError(error.code, error.message, { computationId: id });
}

/** The estimate is never too high. */
function estimateJsonLength(value: Json | undefined): number {
  if (typeof value !== 'object' || value === null) {
    return typeof value === 'string' ? value.length + 2 : 1;
  }
  let length = 1;
  if (Array.isArray(value)) {
    for (const item of value as Json[]) length += 1 + estimateJsonLength(item);
  } else {
    const object = value as JsonObject;
    for (const key in object) length += 1 + estimateJsonLength(object[key]);
  }
  return length;
}
