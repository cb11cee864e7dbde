import type { Logger } from 'pino';
import type { JsonObject } from '../history/format/canonical-json.js';
import type { RecordedRequest, ReplayOutcome, Status } from '../history/format/record.js';
import type { Facts, HistoryWriter } from '../history/write/writer.js';
import { type Definition, SOLVER_VERSION } from './definition.js';
import { definitionOf } from './definitions/index.js';
import { evaluate, type Evaluation } from './evaluate.js';
import {
  compareOutcomes,
  failedInPassing,
  type Failure,
  isFailure,
  type Outcome,
} from './outcome.js';
import type { WorkerPool } from './pool/pool.js';
import { Refusal } from './refusal.js';

/** The field that asked. */
export interface Origin {
  readonly request: RecordedRequest;
  readonly responseKey: string;
}

/** What an answer is sent with. */
export interface Receipt extends Pick<Facts, 'kind' | 'durationMs' | 'summary'> {
  readonly id: string;
}

export interface Computed<Answer> extends Receipt {
  readonly answer: Answer;
}

export interface PastComputation {
  readonly id: string;
  readonly kind: string;
  readonly input: JsonObject;
  readonly outcome: Outcome;
}

export interface Replayed {
  readonly id: string;
  readonly outcome: ReplayOutcome;
}

export interface Observer {
  computed(kind: string, status: Status, durationMs: number): void;
}

/** Solves and records. Nothing is returned, and no refusal thrown, before its record is on disk. */
export class SolverService {
  constructor(
    private readonly writer: HistoryWriter,
    private readonly pool: WorkerPool,
    private readonly logger: Logger,
    private readonly observer: Observer,
  ) {}

  async compute<Args, Input extends Args & JsonObject, Answer extends JsonObject>(
    definition: Definition<Args, Input, Answer>,
    args: Args,
    origin: Origin,
  ): Promise<Computed<Answer>> {
    const evaluation = await evaluate(definition, args as JsonObject, this.pool);
    const id = await this.record(definition.kind, evaluation, origin, null, null);
    const { outcome, durationMs, summary } = evaluation.solution;
    if (isFailure(outcome)) throw refusalOf(outcome, id);
    return { id, kind: definition.kind, durationMs, summary, answer: outcome as Answer };
  }

  async replay(past: PastComputation, origin: Origin): Promise<Replayed> {
    const definition = definitionOf(past.kind);
    const evaluation = await evaluate(definition, past.input, this.pool);
    const present = evaluation.solution.outcome;
    if (failedInPassing(present)) {
      throw refusalOf(present, await this.record(past.kind, evaluation, origin, past.id, null));
    }
    const outcome = compareOutcomes(definition, evaluation.input, past.outcome, present);
    return { id: await this.record(past.kind, evaluation, origin, past.id, outcome), outcome };
  }

  private async record(
    kind: string,
    { inputText, inputSummary, solution }: Evaluation,
    { request, responseKey }: Origin,
    replayOf: string | null,
    replayOutcome: ReplayOutcome | null,
  ): Promise<string> {
    const { outcome, outcomeText, summary, durationMs, defect } = solution;
    if (defect !== undefined) {
      this.logger.error({ err: defect, requestId: request.names.requestId, kind }, 'solver failed');
    }
    const status = isFailure(outcome) ? 'FAILED' : 'SUCCEEDED';
    const id = await this.writer.append(
      {
        kind,
        status,
        durationMs,
        solverVersion: SOLVER_VERSION,
        responseKey,
        replayOf,
        replayOutcome,
        inputSummary,
        summary,
      },
      { input: inputText, outcome: outcomeText, request },
    );
    this.observer.computed(kind, status, durationMs);
    return id;
  }
}

function refusalOf({ error }: Failure, computationId: string): Refusal {
  return new Refusal(error.code, error.message, computationId);
}
