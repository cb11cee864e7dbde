import { Args, ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { checkRange, overLimit } from '../../errors.js';
import { formatInteger } from '../../notation/text.js';
import { isPath, type ShortestPathAnswer } from '../../service/kinds/shortest-path.js';
import { pathSquares } from '../../solver/board/index.js';
import { LazyList } from '../cost.js';
import { AnswerField, ComputationResult, type MaybePromise } from './result.js';
import { Square } from './square.js';

const MAX_PAGE_SQUARES = 100_000;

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

/** PathResult has the fields that a path and a route share. It is not itself in the schema. */
@ObjectType({ simpleResolvers: true })
export abstract class PathResult<
  Answer extends ShortestPathAnswer,
> extends ComputationResult<Answer> {
  @Field(() => Boolean, { description: 'Whether there is any path.' })
  reachable(): MaybePromise<boolean> {
    return this.read(isPath);
  }

  @AnswerField(() => Int, { description: 'The fewest moves, or -1 if there is no path.' })
  readonly moves!: number;

  @Field(() => [Square], {
    nullable: true,
    description:
      'The squares from start to end, both included. The list is empty if there is no path, or ' +
      'if offset is past its end. A path that is too long for one page gives an error and null, ' +
      'and is never cut short.',
  })
  path(@Args(() => PathPageArgs) page: PathPageArgs): MaybePromise<LazyList<Square>> {
    const offset = page.offset ?? 0;
    checkRange('offset', offset, 0);
    if (page.limit != null) checkRange('limit', page.limit, 0, MAX_PAGE_SQUARES);

    return this.read((answer) => {
      const remaining = Math.max(0, answer.moves + 1 - offset);
      const size = Math.min(remaining, page.limit ?? remaining);
      if (size > MAX_PAGE_SQUARES) {
        throw overLimit(
          `path may return at most ${formatInteger(MAX_PAGE_SQUARES)} squares at once, but ` +
            `${formatInteger(size)} remain. Page it with offset and limit.`,
        );
      }
      return new LazyList(size, () =>
        isPath(answer) ? pathSquares(answer, offset, size).map((square) => new Square(square)) : [],
      );
    });
  }
}
