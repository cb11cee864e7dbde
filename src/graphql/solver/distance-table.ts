import { ArgsType, Field, Int } from 'type-graphql';
import {
  type DistanceTableAnswer,
  distanceTableDefinition,
} from '../../service/kinds/distance-table.js';
import { BoardArgs, SquareInput } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult } from './result.js';

@ArgsType()
class DistanceTableArgs extends BoardArgs {
  @Field(() => [SquareInput], {
    description:
      'The squares to start from: up to 1,000, none of them a trap. With fen, a lone square ' +
      'counts as the start, and a lone square in to as the end. Every other piece is a trap.',
  })
  from!: SquareInput[];

  @Field(() => [SquareInput], {
    description:
      'The squares to reach: up to 100,000. The table may have 1,000,000 entries, or 100,000 on ' +
      'a huge board that has traps or a piece other than the knight.',
  })
  to!: SquareInput[];
}

@SolverField(
  distanceTableDefinition,
  DistanceTableArgs,
  'Finds the fewest moves from each square in one list to each in another, on any board.',
)
export class DistanceTableResult extends ComputationResult<DistanceTableAnswer> {
  @AnswerField(() => [[Int]], {
    description:
      'distances[i][j] is the fewest moves from from[i] to to[j], or -1 if there is no path.',
  })
  readonly distances!: number[][];
}
