import { ArgsType, Field, Int } from 'type-graphql';
import {
  type AllShortestPathsAnswer,
  allShortestPathsDefinition,
} from '../../service/kinds/all-shortest-paths.js';
import { decodePath } from '../../solver/board/counting/index.js';
import { LazyList } from '../cost.js';
import { BigIntScalar } from '../scalars.js';
import { LimitField, OffsetField, PathQuestionArgs } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult, type MaybePromise } from './result.js';
import { Square } from './square.js';

@ArgsType()
class AllShortestPathsArgs extends PathQuestionArgs {
  @OffsetField('paths')
  offset?: string | null;

  @LimitField('paths')
  limit?: number | null;
}

@SolverField(
  allShortestPathsDefinition,
  AllShortestPathsArgs,
  'Lists the shortest paths from start to end, a page at a time. A page may hold up to ' +
    '100,000 squares.',
)
export class AllShortestPathsResult extends ComputationResult<AllShortestPathsAnswer> {
  @AnswerField(() => Int, { description: 'The fewest moves, or -1 if the end is unreachable.' })
  readonly moves!: number;

  @AnswerField(() => BigIntScalar, {
    description: 'How many shortest paths there are, on all pages.',
  })
  readonly total!: string;

  @Field(() => [[Square]], {
    description:
      'The paths of this page, or none if offset is past the last. Each includes start and end. ' +
      'Paths are sorted by the first square at which they differ, by row and then column.',
  })
  paths(): MaybePromise<LazyList<Square[]>> {
    return this.read(
      ({ moves, start, paths, steps }) =>
        new LazyList(paths.length * (moves + 1), () =>
          paths.map((path) => decodePath(start, path, steps).map((square) => new Square(square))),
        ),
    );
  }
}
