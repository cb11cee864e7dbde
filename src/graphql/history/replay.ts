import { Field, ObjectType } from 'type-graphql';
import { ApiError } from '../../errors.js';
import type { ReplayOutcome } from '../../history/format/record.js';
import { quote } from '../../notation/text.js';
import { throwIfFailed } from '../../service/session.js';
import type { Context } from '../context.js';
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

export async function replay(id: string, context: Context, responseKey: string): Promise<Replay> {
  const { history } = context;
  const original = await history.byId(id);
  if (original === null) {
    throw new ApiError(
      'NOT_FOUND',
      `No computation has the id ${quote(id)}. Give a computationId, or an id from history.`,
    );
  }
  const record = await history.checkedRecord(original);
  const done = await context.solver.answer(responseKey, original.kind, record.input, record);
  // An error that was compared with the original's is this replay's answer.
  if (done.replayOutcome === null) throwIfFailed(done);
  const replayed = await Computation.find(done.id, history);
  if (replayed === null) throw new Error(`The replay ${done.id} was recorded but cannot be read.`);
  const outcome = done.replayOutcome as ReplayOutcome;
  return { outcome, original: new Computation(original, history), replayed };
}
