import { ArgsType, Field, Float, ID, InputType, Int } from 'type-graphql';
import { type Filter, FILTERS, type FilterValues } from '../../history/filter.js';
import { DateTimeScalar } from '../scalars.js';
import { KindEnum, ReplayOutcomeEnum, StatusEnum } from './enums.js';

const GRAPHQL_TYPES: Record<keyof FilterValues, object> = {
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

// Each filter in FILTERS becomes a field, as if the class had a @Field property of that name.
for (const [name, { type, description }] of Object.entries(FILTERS)) {
  Field(() => GRAPHQL_TYPES[type], { nullable: true, description })(HistoryFilter.prototype, name);
}

@ArgsType()
export class FilterArgs {
  @Field(() => HistoryFilter, { nullable: true, description: 'The default is all records.' })
  filter?: Filter | null;
}
