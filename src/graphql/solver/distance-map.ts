import { Field, Int } from 'type-graphql';
import { type DistanceMapAnswer, distanceMapDefinition } from '../../service/kinds/distance-map.js';
import { ComputationResult, type MaybePromise, ResultOf } from './result.js';

@ResultOf(distanceMapDefinition, 'The answer to distanceMap.')
export class DistanceMapResult extends ComputationResult<DistanceMapAnswer> {
  @Field(() => [[Int]], {
    description: 'The fewest moves to each square as distances[row][col]; -1 if it has no path.',
  })
  distances(): MaybePromise<number[][]> {
    return this.read(({ distances }) => distances);
  }

  @Field(() => [Int], { description: 'layers[d] is the number of squares exactly d moves away.' })
  layers(): MaybePromise<number[]> {
    return this.read(({ layers }) => layers);
  }
}
