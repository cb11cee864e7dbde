import type { Logger } from 'pino';
import type { JsonObject } from '../history/canonical-json.js';
import type { RecordedRequest, ReplayOutcome } from '../history/record.js';
import type { ComputationRow } from '../history/storage/entities.js';
import type { HistoryWriter } from '../history/writer.js';
import { type Definition, SOLVER_VERSION } from './definition.js';
import { definitionOf } from './definitions/index.js';
import { evaluate, type Evaluation } from './evaluate.js';
import {
  compareOutcomes,
  failedInPassing,
  isFailure,
  type Failure,
  type Outcome,
} from './outcome.js';
import type { WorkerPool } from './pool/pool.js';
import { Refusal } from './refusal.js';

/** The field that asked. */
export interface Origin {
  readonly request: RecordedRequest;
  readonly responseKey: string;
}

export interface Computed<Answer> {
  readonly row: ComputationRow;
  readonly answer: Answer;
}

export interface PastComputation {
  readonly id: string;
  readonly kind: string;
  readonly input: JsonObject;
  readonly outcome: Outcome;
}

export interface Replayed {
  readonly row: ComputationRow;
  readonly outcome: ReplayOutcome;
}

/** Solves and records. Nothing is returned, and no refusal thrown, before its record is on disk. */
export class SolverService {
  constructor(
    private readonly writer: HistoryWriter,
    private readonly pool: WorkerPool,
    private readonly logger: Logger,
  ) {}

  async compute<Args, Input extends Args & JsonObject, Answer extends JsonObject>(
    definition: Definition<Args, Input, Answer>,
    args: Args,
    origin: Origin,
  ): Promise<Computed<Answer>> {
    const evaluation = await evaluate(definition, args as JsonObject, this.pool);
    const row = await this.record(definition.kind, evaluation, origin, null, null);
    const { outcome } = evaluation.solution;
    if (isFailure(outcome)) throw refusalOf(outcome, row);
    return { row, answer: outcome as Answer };
  }

  async replay(past: PastComputation, origin: Origin): Promise<Replayed> {
    const definition = definitionOf(past.kind);
    const evaluation = await evaluate(definition, past.input, this.pool);
    const present = evaluation.solution.outcome;
    if (failedInPassing(present)) {
      throw refusalOf(present, await this.record(past.kind, evaluation, origin, past.id, null));
    }
    const outcome = compareOutcomes(definition, evaluation.input, past.outcome, present);
    return { row: await this.record(past.kind, evaluation, origin, past.id, outcome), outcome };
  }

  private record(
    kind: string,
    { inputText, inputSummary, solution }: Evaluation,
    { request, responseKey }: Origin,
    replayOf: string | null,
    replayOutcome: ReplayOutcome | null,
  ): Promise<ComputationRow> {
    const { outcome, outcomeText, summary, durationMs, defect } = solution;
    if (defect !== undefined) {
      this.logger.error({ err: defect, requestId: request.requestId, kind }, 'solver failed');
    }
    return this.writer.append({
      kind,
      status: isFailure(outcome) ? 'FAILED' : 'SUCCEEDED',
      durationMs,
      solverVersion: SOLVER_VERSION,
      responseKey,
      replayOf,
      replayOutcome,
      inputSummary,
      summary,
      input: inputText,
      outcome: outcomeText,
      request,
    });
  }
}

function refusalOf({ error }: Failure, row: ComputationRow): Refusal {
  return new Refusal(error.code, error.message, row.id);
}
