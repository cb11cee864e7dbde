import { ArgsType, Field, Float, ID, InputType, Int } from 'type-graphql';
import type { ReplayOutcome, Status } from '../../history/format/record.js';
import type { Filter } from '../../history/read/filter.js';
import { DateTimeScalar } from '../scalars.js';
import { KindEnum, ReplayOutcomeEnum, StatusEnum } from './enums.js';

@InputType({ description: 'A record must meet every condition that is given.' })
export class HistoryFilter implements Filter {
  @Field(() => [KindEnum], {
    nullable: true,
    description: 'Of any of these kinds. An empty list matches nothing.',
  })
  kinds?: string[] | null;

  @Field(() => StatusEnum, { nullable: true, description: 'With this status.' })
  status?: Status | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'Recorded at or after this time.' })
  since?: Date | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'Recorded before this time.' })
  until?: Date | null;

  @Field(() => String, { nullable: true, description: 'Of the question that has this hash.' })
  inputHash?: string | null;

  @Field(() => String, { nullable: true, description: 'From an operation of this name.' })
  operationName?: string | null;

  @Field(() => String, { nullable: true, description: 'From a client that gave this name.' })
  clientName?: string | null;

  @Field(() => String, { nullable: true, description: 'Made with the API key of this name.' })
  caller?: string | null;

  @Field(() => String, { nullable: true, description: 'Part of the request with this id.' })
  requestId?: string | null;

  @Field(() => ID, { nullable: true, description: 'A replay of the computation with this id.' })
  replayOf?: string | null;

  @Field(() => ReplayOutcomeEnum, { nullable: true, description: 'A replay with this outcome.' })
  replayOutcome?: ReplayOutcome | null;

  @Field(() => Float, { nullable: true, description: 'Solved in this many milliseconds or more.' })
  minDurationMs?: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'With this text in inputSummary or summary, in any case. There are no wildcards.',
  })
  text?: string | null;

  @Field(() => String, { nullable: true, description: 'Failed with this code, such as TIMEOUT.' })
  errorCode?: string | null;

  @Field(() => String, { nullable: true, description: 'Answered by this solver version.' })
  solverVersion?: string | null;

  @Field(() => Int, { nullable: true, description: 'With this sequence or a higher one.' })
  minSequence?: number | null;

  @Field(() => Int, { nullable: true, description: 'With this sequence or a lower one.' })
  maxSequence?: number | null;
}

@ArgsType()
export class FilterArgs {
  @Field(() => HistoryFilter, { nullable: true, description: 'When omitted, every record.' })
  filter?: HistoryFilter | null;
}
