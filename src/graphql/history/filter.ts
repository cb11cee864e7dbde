import { ArgsType, Field, Float, ID, InputType, Int } from 'type-graphql';
import { type Filter, FILTERS, type FilterValues } from '../../history/filter.js';
import { DateTimeScalar } from '../scalars.js';
import { KindEnum, ReplayOutcomeEnum, StatusEnum } from './enums.js';

const TYPES: Record<keyof FilterValues, object> = {
  text: String,
  hex: String,
  id: ID,
  code: String,
  time: DateTimeScalar,
  sequence: Int,
  duration: Float,
  boolean: Boolean,
  kinds: [KindEnum],
  status: StatusEnum,
  outcome: ReplayOutcomeEnum,
};

@InputType({ description: 'A record must meet every condition that is given.' })
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Its fields are added below.
class HistoryFilter {}

for (const [name, { type, description }] of Object.entries(FILTERS)) {
  Field(() => TYPES[type], { nullable: true, description })(HistoryFilter.prototype, name);
}

@ArgsType()
export class FilterArgs {
  @Field(() => HistoryFilter, { nullable: true, description: 'The default is all records.' })
  filter?: Filter | null;
}
