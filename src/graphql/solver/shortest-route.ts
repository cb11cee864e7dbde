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
      'The squares to visit: up to 18 different ones, or 1,000 with inOrder. A trap among them ' +
      'leaves no route.',
  })
  stops!: SquareInput[];

  @InOrderField()
  inOrder?: boolean | null;

  @Field(() => SquareInput, {
    nullable: true,
    description:
      'Where to finish; the start makes a round trip. When omitted, the E on trapMap, or else ' +
      'the stop that is visited last.',
  })
  end?: SquareInput | null;
}

@SolverField(
  shortestRouteDefinition,
  ShortestRouteArgs,
  'Finds the fewest moves that visit every stop, in the best order or as listed, and one route that takes them.',
)
export class ShortestRouteResult extends PathResult<ShortestRouteAnswer> {
  @Field(() => [Square], {
    description:
      'In the order of their visits; empty if there is no route. The best order has each stop once.',
  })
  stops(): MaybePromise<Square[]> {
    return this.read((answer) =>
      'stops' in answer ? answer.stops.map((stop) => new Square(stop)) : [],
    );
  }
}
