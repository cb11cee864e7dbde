import { Field, ObjectType } from 'type-graphql';
import type { ReplayOutcome } from '../../history/format/record.js';
import { Computation } from './computation.js';
import { ReplayOutcomeEnum } from './enums.js';

@ObjectType({ description: 'A past computation beside a new run of it.', simpleResolvers: true })
export class Replay {
  @Field(() => ReplayOutcomeEnum, { description: 'How the two compare.' })
  readonly outcome!: ReplayOutcome;

  @Field(() => Computation, { description: 'The record that was replayed.' })
  readonly original!: Computation;

  @Field(() => Computation, { description: 'The record that this replay made.' })
  readonly replayed!: Computation;
}
