import { Int } from 'type-graphql';
import { type DistanceMapAnswer, distanceMapDefinition } from '../../service/kinds/distance-map.js';
import { BoardQuestionArgs } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult } from './result.js';

@SolverField(
  distanceMapDefinition,
  BoardQuestionArgs,
  'Finds the fewest moves from start to each square of a board of up to 1,048,576 squares.',
)
export class DistanceMapResult extends ComputationResult<DistanceMapAnswer> {
  @AnswerField(() => [[Int]], {
    description: 'distances[row][col] is the fewest moves to that square, or -1 for no path.',
  })
  readonly distances!: number[][];

  @AnswerField(() => [Int], {
    description: 'layers[d] is the number of squares exactly d moves away.',
  })
  readonly layers!: number[];
}
