import { ArgsType, Field } from 'type-graphql';
import {
  type ShortestRouteAnswer,
  shortestRouteDefinition,
} from '../../service/kinds/shortest-route.js';
import { BoardQuestionArgs, InOrderField, SquareInput } from './inputs.js';
import { PathResult } from './path-result.js';
import { SolverField } from './resolver.js';
import type { MaybePromise } from './result.js';
import { Square } from './square.js';

@ArgsType()
class ShortestRouteArgs extends BoardQuestionArgs {
  @Field(() => [SquareInput], {
    description:
      'The squares to visit: up to 18 different ones, or 1,000 with inOrder. If one is a trap, ' +
      'there is no route.',
  })
  stops!: SquareInput[];

  @InOrderField()
  inOrder?: boolean | null;

  @Field(() => SquareInput, {
    nullable: true,
    description:
      'The square to finish on. For a round trip, give the start. When omitted, it is the square ' +
      'marked E in trapMap, or else the stop that is visited last.',
  })
  end?: SquareInput | null;
}

@SolverField(
  shortestRouteDefinition,
  ShortestRouteArgs,
  'Finds a route of the fewest moves that visits every stop, in the best order or as listed.',
)
export class ShortestRouteResult extends PathResult<ShortestRouteAnswer> {
  @Field(() => [Square], {
    description:
      'The stops in the order in which they are visited, or none if there is no route. Without ' +
      'inOrder, a repeated stop is listed once.',
  })
  stops(): MaybePromise<Square[]> {
    return this.read((answer) =>
      'stops' in answer ? answer.stops.map((stop) => new Square(stop)) : [],
    );
  }
}
