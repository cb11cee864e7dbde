import type { Account } from '../admission/account.js';
import { ApiError, isTransient } from '../errors.js';
import type { CanonicalText, JsonObject } from '../history/format/canonical-json.js';
import type { ReplayOutcome } from '../history/format/record.js';
import type { DraftRequest, Facts } from '../history/write/draft.js';
import type { HistoryWriter } from '../history/write/writer.js';
import type { Definition } from './kinds/definition.js';
import { definitionOf } from './kinds/index.js';
import { compareOutcomes, failure, type Outcome, type RecordedError } from './outcome.js';
import type { WorkerPool } from './pool/pool.js';
import { outcomeOf, parseQuestion, type Question } from './question.js';

/** A question is held as text and as objects, and each field that shares a variable has its own. */
const INPUT_BYTES_A_CHARACTER = 4;

/** The field that asked. */
export interface Origin {
  readonly request: DraftRequest;
  readonly responseKey: string;
  readonly account: Account;
}

export interface PastComputation {
  readonly id: string;
  readonly kind: string;
  readonly input: JsonObject;
  readonly outcome: CanonicalText;
}

export interface Observer {
  recorded(facts: Facts, request: DraftRequest): void;
  /** A solver threw something unexpected, or its thread died. */
  crashed(cause: unknown, kind: string, request: DraftRequest): void;
}

/** Solves and records. No answer is returned, and no refusal thrown, before its record is on disk. */
export class SolverService {
  constructor(
    private readonly writer: HistoryWriter,
    private readonly pool: WorkerPool,
    private readonly observer: Observer,
  ) {}

  /** Resolves to the answer and the id of its record. */
  async compute(
    definition: Definition,
    args: JsonObject,
    origin: Origin,
  ): Promise<{ id: string; outcome: Outcome }> {
    origin.account.throwIfStopped();
    const question = parseQuestion(definition, args);
    const outcome = await this.solve(question, origin.account);
    const id = await this.record(question, outcome, origin, null, null);
    if (outcome.error !== undefined) throw recordedError(outcome.error, id);
    return { id, outcome };
  }

  async replay(
    past: PastComputation,
    origin: Origin,
  ): Promise<{ id: string; comparison: ReplayOutcome }> {
    origin.account.throwIfStopped();
    const question = parseQuestion(definitionOf(past.kind), past.input);
    const outcome = await this.solve(question, origin.account);
    if (outcome.error !== undefined && isTransient(outcome.error)) {
      throw recordedError(
        outcome.error,
        await this.record(question, outcome, origin, past.id, null),
      );
    }
    const comparison = compareOutcomes(
      question.definition,
      question.input,
      past.outcome,
      outcome.text,
    );
    return { id: await this.record(question, outcome, origin, past.id, comparison), comparison };
  }

  /** An answer is charged from the moment that it exists, before the next field is solved. */
  private async solve(question: Question, account: Account): Promise<Outcome> {
    try {
      account.charge('memory', question.text.json.length * INPUT_BYTES_A_CHARACTER);
      const solving = outcomeOf(question, this.pool, account);
      const outcome = solving instanceof Promise ? await solving : solving;
      if (outcome.error === undefined) account.charge('recordedOutcomes', outcome.text.bytes);
      return outcome;
    } catch (error) {
      // A limit of the request is no outcome of the question: a replay would not meet it again.
      if (error instanceof ApiError && !isTransient(error)) throw error;
      return failure(error);
    }
  }

  private async record(
    { definition: { kind, solverVersion }, text: input, summary: inputSummary }: Question,
    { text: outcome, summary, durationMs, error, cause }: Outcome,
    { request, responseKey }: Origin,
    replayOf: string | null,
    replayOutcome: ReplayOutcome | null,
  ): Promise<string> {
    if (cause !== undefined) this.observer.crashed(cause, kind, request);
    const facts: Facts = {
      kind,
      status: error === undefined ? 'SUCCEEDED' : 'FAILED',
      durationMs,
      solverVersion,
      responseKey,
      replayOf,
      replayOutcome,
      inputSummary: inputSummary.toWellFormed(),
      summary: summary?.toWellFormed() ?? null,
    };
    const id = await this.writer.append({ facts, input, outcome, request });
    this.observer.recorded(facts, request);
    return id;
  }
}

function recordedError({ code, message }: RecordedError, computationId: string): ApiError {
  return new ApiError(code, message, { computationId });
}
