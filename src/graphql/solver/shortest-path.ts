import { Args, Field, Int } from 'type-graphql';
import {
  isPath,
  type ShortestPathAnswer,
  shortestPathDefinition,
} from '../../service/kinds/shortest-path.js';
import type { LazyList } from '../cost.js';
import { PathQuestionArgs } from './inputs.js';
import { pageOfPath, PathField, PathPageArgs } from './path-page.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult, type MaybePromise } from './result.js';
import type { Square } from './square.js';

@SolverField(
  shortestPathDefinition,
  PathQuestionArgs,
  'Finds the fewest moves from start to end that land on no trap, and one path that takes them.',
)
export class ShortestPathResult extends ComputationResult<ShortestPathAnswer> {
  @Field(() => Boolean, { description: 'Whether any path leads from start to end.' })
  reachable(): MaybePromise<boolean> {
    return this.read(isPath);
  }

  @AnswerField(() => Int, { description: 'The fewest moves, or -1 if the end is unreachable.' })
  readonly moves!: number;

  @PathField()
  path(@Args(() => PathPageArgs) page: PathPageArgs): MaybePromise<LazyList<Square>> {
    return this.read(pageOfPath(page));
  }
}
