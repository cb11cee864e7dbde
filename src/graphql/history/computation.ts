import { Field, Float, ID, Int, InterfaceType, ObjectType } from 'type-graphql';
import { DamageError, readingRecord } from '../../history/errors.js';
import type { Json } from '../../history/format/canonical-json.js';
import { makeLine } from '../../history/format/line.js';
import type { ReplayOutcome, Status } from '../../history/format/record.js';
import { type ComputationRow, lineBytes, rowBytes } from '../../history/store/row.js';
import { storedBytes } from '../../history/store/stored-text.js';
import type { RecordedError } from '../../service/outcome.js';
import { LazyText } from '../cost.js';
import { DateTimeScalar, JsonScalar } from '../scalars.js';
import { ComputationResult, createResult } from '../solver/result.js';
import { KindEnum, ReplayOutcomeEnum, StatusEnum } from './enums.js';
import { RequestInfo } from './request-info.js';
import type { HistorySession } from './session.js';

/** A receipt holds at most this much besides its record: the longest proof, and a checkpoint. */
const PROOF_BYTES = 2000;
const BASE64_GROWTH = 4 / 3;

@InterfaceType({ description: 'Something that the node query finds by its id.' })
export abstract class Node {
  @Field(() => ID, { description: 'A UUID, version 7.' })
  id!: string;
}

@ObjectType({ description: 'Why a computation has no answer.', simpleResolvers: true })
class ComputationError {
  @Field(() => String, { description: 'The code that the client was sent, such as TIMEOUT.' })
  readonly code!: string;

  @Field(() => String, { description: 'The message that the client was sent.' })
  readonly message!: string;
}

@ObjectType({
  description: 'The record of one question: what was asked, by whom, and the answer or error.',
  implements: Node,
  simpleResolvers: true,
})
export class Computation extends Node {
  @Field(() => Int, { description: 'Its place in the history, counted from 1 without gaps.' })
  readonly sequence: number;

  @Field(() => KindEnum, { description: 'Which solver field was asked.' })
  readonly kind: string;

  @Field(() => StatusEnum, { description: 'Whether it has a result or an error.' })
  readonly status: Status;

  @Field(() => DateTimeScalar, {
    description: 'When it was recorded. This is never earlier than the record before it.',
  })
  readonly createdAt: Date;

  @Field(() => Float, { description: 'The solving time, without queueing or storage.' })
  readonly durationMs: number;

  @Field(() => String, {
    description: 'Within one solver version, a question always has the same outcome.',
  })
  readonly solverVersion: string;

  @Field(() => String, {
    description: 'The question in one short line, such as "a1 to h8 on 8x8, 3 traps".',
  })
  readonly inputSummary: string;

  @Field(() => ReplayOutcomeEnum, {
    nullable: true,
    description: 'How it compares with replayOf, or null if it is not a finished replay.',
  })
  readonly replayOutcome: ReplayOutcome | null;

  @Field(() => String, {
    description: 'The SHA-256 of input, which is the same however a question is written.',
  })
  readonly inputHash: string;

  @Field(() => String, {
    description: 'The SHA-256 of the stored answer or error, including any strategy.',
  })
  readonly outcomeHash: string;

  @Field(() => String, {
    description: 'The hash of this record, which covers all earlier ones via previousHash.',
  })
  readonly hash: string;

  @Field(() => String, {
    description: 'The hash of the record before it, or 64 zeros for the first.',
  })
  readonly previousHash: string;

  constructor(
    private readonly row: ComputationRow,
    private readonly history: HistorySession,
  ) {
    super();
    this.id = row.id;
    this.sequence = row.sequence;
    this.kind = row.kind;
    this.status = row.status;
    this.createdAt = new Date(row.createdAt);
    this.durationMs = row.durationMs;
    this.solverVersion = row.solverVersion;
    this.inputSummary = row.inputSummary;
    this.replayOutcome = row.replayOutcome;
    this.inputHash = row.inputHash;
    this.outcomeHash = row.outcomeHash;
    this.hash = row.hash;
    this.previousHash = row.previousHash;
  }

  static async find(id: string, history: HistorySession): Promise<Computation | null> {
    const row = await history.byId(id);
    return row && new Computation(row, history);
  }

  @Field(() => JsonScalar, {
    description:
      'The arguments in canonical form, which can be sent again as variables for the same field. ' +
      'Arguments that are too malformed to have a canonical form are kept as they were sent.',
  })
  input(): LazyText<Json> {
    return this.history.texts.wholeJson(this.row, 'input');
  }

  @Field(() => ComputationResult, {
    nullable: true,
    description: 'The stored answer, or null if it failed. Reading it solves nothing again.',
  })
  result(): ComputationResult | null {
    if (this.status === 'FAILED') return null;
    return createResult(this.row, () => this.history.texts.json(this.row, 'outcome'));
  }

  @Field(() => ComputationError, { nullable: true, description: 'Why it failed, if it did.' })
  async error(): Promise<ComputationError | null> {
    if (this.status !== 'FAILED') return null;
    return (await this.history.texts.json<{ error: RecordedError }>(this.row, 'outcome')).error;
  }

  @Field(() => RequestInfo, { description: 'Who asked, and the request that they sent.' })
  request(): RequestInfo {
    const { row, history } = this;
    return {
      requestId: row.requestId,
      caller: row.caller,
      clientName: row.clientName,
      operationName: row.operationName,
      document: () => history.texts.wholeJson(row, 'document'),
      variables: () => history.texts.wholeJson(row, 'variables'),
    };
  }

  @Field(() => String, { description: 'The alias or field name that it was answered under.' })
  responseKey(): string {
    return this.row.responseKey;
  }

  @Field(() => Computation, {
    nullable: true,
    description: 'The record that this one replays, if any, or null if that was pruned.',
  })
  replayOf(): Promise<Computation | null> | null {
    return this.row.replayOf === null ? null : Computation.find(this.row.replayOf, this.history);
  }

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Whether the record fails its own hashes, or cannot be read whole. This checks one record; ' +
      'verifyHistory also checks the chain. It is null only if the check gave an error.',
  })
  async damaged(): Promise<boolean> {
    try {
      await this.history.checkedRecord(this.row);
      return false;
    } catch (error) {
      if (error instanceof DamageError) return true;
      throw error;
    }
  }

  @Field(() => String, {
    description: 'The record as a line of an export, from which anyone can recompute its hash.',
  })
  record(): LazyText<string> {
    return new LazyText(lineBytes(this.row), async () => {
      const record = await this.history.record(this.row);
      return readingRecord(this.row, () => makeLine(record));
    });
  }

  @Field(() => String, {
    nullable: true,
    description:
      'A signed proof that the history holds this question and answer, in the format of ' +
      'c2sp.org/tlog-proof. Save it as a file, and "knightql verify --receipt" checks it with no ' +
      'server. It stays valid after pruning. It leaves out the request field.',
  })
  receipt(): LazyText<string | null> {
    const { row } = this;
    const recordBytes = rowBytes(row) + storedBytes(row.input) + storedBytes(row.outcome);
    return new LazyText(PROOF_BYTES + Math.ceil(BASE64_GROWTH * recordBytes), () =>
      this.history.receipt(row),
    );
  }
}
