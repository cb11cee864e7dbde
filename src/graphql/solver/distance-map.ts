import type { GraphQLResolveInfo } from 'graphql';
import { Ctx, Field, Info, Int } from 'type-graphql';
import {
  type DistanceMapAnswer,
  distanceMapDefinition,
} from '../../service/definitions/distance-map.js';
import type { Context } from '../context.js';
import { LIST_ITEM_BYTES } from '../limits/budget.js';
import { ComputationResult, type MaybePromise, ResultOf } from './result.js';

@ResultOf(distanceMapDefinition, 'The answer to distanceMap.')
export class DistanceMapResult extends ComputationResult<DistanceMapAnswer> {
  @Field(() => [[Int]], {
    description: 'The fewest moves to each square as distances[row][col]; -1 if it has no path.',
  })
  distances(
    @Ctx() { budget, prebuilt }: Context,
    @Info() info: GraphQLResolveInfo,
  ): MaybePromise<number[][]> {
    return this.read(({ distances }) => {
      // A row's own array weighs about as much as eight numbers.
      budget.send(distances.length * ((distances[0]?.length ?? 0) + 8) * LIST_ITEM_BYTES);
      return prebuilt.add(info, distances);
    });
  }

  @Field(() => [Int], { description: 'layers[d] is the number of squares exactly d moves away.' })
  layers(
    @Ctx() { budget, prebuilt }: Context,
    @Info() info: GraphQLResolveInfo,
  ): MaybePromise<number[]> {
    return this.read(({ layers }) => {
      budget.send(layers.length * LIST_ITEM_BYTES);
      return prebuilt.add(info, layers);
    });
  }
}
