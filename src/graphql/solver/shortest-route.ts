import { Args, ArgsType, Field, Int } from 'type-graphql';
import { isPath } from '../../service/kinds/shortest-path.js';
import {
  type ShortestRouteAnswer,
  shortestRouteDefinition,
} from '../../service/kinds/shortest-route.js';
import type { LazyList } from '../cost.js';
import { BoardQuestionArgs, InOrderField, SquareInput } from './inputs.js';
import { pageOfPath, PathField, PathPageArgs } from './path-page.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult, type MaybePromise } from './result.js';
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
export class ShortestRouteResult extends ComputationResult<ShortestRouteAnswer> {
  @Field(() => Boolean, { description: 'Whether any route visits every stop.' })
  reachable(): MaybePromise<boolean> {
    return this.read(isPath);
  }

  @AnswerField(() => Int, { description: 'The fewest moves, or -1 if there is no route.' })
  readonly moves!: number;

  @Field(() => [Square], {
    description:
      'In the order of their visits; empty if there is no route. The best order has each stop once.',
  })
  stops(): MaybePromise<Square[]> {
    return this.read((answer) =>
      'stops' in answer ? answer.stops.map((stop) => new Square(stop)) : [],
    );
  }

  @PathField()
  path(@Args(() => PathPageArgs) page: PathPageArgs): MaybePromise<LazyList<Square>> {
    return this.read(pageOfPath(page));
  }
}
