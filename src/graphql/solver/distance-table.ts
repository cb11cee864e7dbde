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
      'Up to 1,000 squares, none of them a trap. A lone square counts as the start in fen. With several, every piece is a trap.',
  })
  from!: SquareInput[];

  @Field(() => [SquareInput], {
    description:
      'Up to 100,000 squares. The table may have 1,000,000 entries, or 100,000 on a huge board that has traps or another piece.',
  })
  to!: SquareInput[];
}

@SolverField(
  distanceTableDefinition,
  DistanceTableArgs,
  'Finds the fewest moves from each of some squares to each of some others, on any board.',
)
export class DistanceTableResult extends ComputationResult<DistanceTableAnswer> {
  @AnswerField(() => [[Int]], {
    description:
      'distances[i][j] is the fewest moves from from[i] to to[j], or -1 if there is no path.',
  })
  readonly distances!: number[][];
}
