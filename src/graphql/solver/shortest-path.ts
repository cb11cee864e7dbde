import type { GraphQLResolveInfo } from 'graphql';
import { Args, ArgsType, Field, Int } from 'type-graphql';
import {
  isPath,
  type ShortestPathAnswer,
  shortestPathDefinition,
} from '../../service/definitions/shortest-path.js';
import { LIMITS } from '../../service/limits.js';
import { checkRange, grouped, overLimit } from '../../service/refusal.js';
import { pathSquares } from '../../solver/board/index.js';
import type { Context } from '../context.js';
import { Direct } from '../direct.js';
import { weightOfItem } from '../limits/shape.js';
import { BoardQuestionArgs, SquareInput } from './inputs.js';
import { ComputationResult, type MaybePromise, ResultOf } from './result.js';
import { selectFrom, Square } from './square.js';

/** A coordinate or a name, with its punctuation. */
const SQUARE_FIELD_BYTES = 10;

@ArgsType()
export class ShortestPathArgs extends BoardQuestionArgs {
  @Field(() => SquareInput, {
    description: 'Where the knight must go. A trap here is unreachable.',
  })
  end!: SquareInput;
}

@ArgsType()
class PathPageArgs {
  @Field(() => Int, { nullable: true, description: 'How many squares to skip; 0 when omitted.' })
  offset?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The most squares to return, up to 100,000. When omitted, all that remain.',
  })
  limit?: number | null;
}

@ResultOf(shortestPathDefinition, 'The answer to shortestPath.')
export class ShortestPathResult extends ComputationResult<ShortestPathAnswer> {
  @Field(() => Boolean, { description: 'Whether any path leads from start to end.' })
  reachable(): MaybePromise<boolean> {
    return this.read(isPath);
  }

  @Field(() => Int, { description: 'The fewest moves, or -1 if the end is unreachable.' })
  moves(): MaybePromise<number> {
    return this.read(({ moves }) => moves);
  }

  @Direct()
  @Field(() => [Square], {
    nullable: true,
    description:
      'The squares from start to end, both included; empty if there is no path, or past its end. ' +
      'A path too long for one page is refused, never cut short. Null only beside an error.',
  })
  path(
    @Args(() => PathPageArgs) page: PathPageArgs,
    { budget, prebuilt }: Context,
    info: GraphQLResolveInfo,
  ): MaybePromise<Square[]> {
    const offset = page.offset ?? 0;
    checkRange('offset', offset, 0);
    if (page.limit != null) checkRange('limit', page.limit, 0, LIMITS.pathPage);

    return this.read((answer) => {
      const remaining = Math.max(0, answer.moves + 1 - offset);
      const size = Math.min(remaining, page.limit ?? remaining);
      if (size > LIMITS.pathPage) {
        throw overLimit(
          `path may return at most ${grouped(LIMITS.pathPage)} squares at once, but ` +
            `${grouped(size)} remain. Page it with offset and limit.`,
        );
      }
      if (!isPath(answer)) return [];
      budget.sendPath(size, weightOfItem(info, SQUARE_FIELD_BYTES));
      return prebuilt.add(info, selectFrom(pathSquares(answer, offset, size), info));
    });
  }
}
