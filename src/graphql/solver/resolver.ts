import { Args, createParameterDecorator, Extensions, Query, Resolver } from 'type-graphql';
import type { JsonObject } from '../../history/format/canonical-json.js';
import { allShortestPathsDefinition } from '../../service/kinds/all-shortest-paths.js';
import { checkPathDefinition } from '../../service/kinds/check-path.js';
import type { Definition } from '../../service/kinds/definition.js';
import { dialerCountDefinition } from '../../service/kinds/dialer-count.js';
import { dialerNumbersDefinition } from '../../service/kinds/dialer-numbers.js';
import { distanceMapDefinition } from '../../service/kinds/distance-map.js';
import { elementSpellingsDefinition } from '../../service/kinds/element-spellings.js';
import { pathCountDefinition } from '../../service/kinds/path-count.js';
import { reachableCountDefinition } from '../../service/kinds/reachable-count.js';
import { shortestPathDefinition } from '../../service/kinds/shortest-path.js';
import { shortestRouteDefinition } from '../../service/kinds/shortest-route.js';
import { staircaseCountDefinition } from '../../service/kinds/staircase-count.js';
import { throwIfFailed } from '../../service/session.js';
import type { Context } from '../context.js';
import { AllShortestPathsArgs, AllShortestPathsResult } from './all-shortest-paths.js';
import { CheckPathArgs, CheckPathResult } from './check-path.js';
import { DialerCountArgs, DialerCountResult } from './dialer-count.js';
import { DialerNumbersArgs, DialerNumbersResult } from './dialer-numbers.js';
import { DistanceMapResult } from './distance-map.js';
import { ElementSpellingsArgs, ElementSpellingsResult } from './element-spellings.js';
import { BoardQuestionArgs, PathQuestionArgs } from './inputs.js';
import type { SolverInfo } from './long-arguments.js';
import { PathCountArgs, PathCountResult } from './path-count.js';
import { ReachableCountArgs, ReachableCountResult } from './reachable-count.js';
import { type ComputationResult, createResult } from './result.js';
import { ShortestPathResult } from './shortest-path.js';
import { ShortestRouteArgs, ShortestRouteResult } from './shortest-route.js';
import { StaircaseCountArgs, StaircaseCountResult } from './staircase-count.js';

/** Nullable, so that a refused field does not take its siblings' answers with it. */
function SolverQuery(type: () => object, description: string): MethodDecorator {
  return (target, key, descriptor) => {
    Query(type, { nullable: true, description })(target, key, descriptor);
    Extensions({ makesRecord: true, isSolver: true })(target, key, descriptor);
  };
}

type Solve = <Given, Input extends Given & JsonObject, Answer extends JsonObject>(
  definition: Definition<Given, Input, Answer>,
  args: Given,
) => Promise<ComputationResult>;

/** Gives the resolver a function that solves and records its field. */
function Solver(): ReturnType<typeof createParameterDecorator> {
  return createParameterDecorator<Context>(
    ({ context, info }): Solve =>
      async ({ kind }, given) => {
        const args = (info as SolverInfo).longArguments ?? (given as JsonObject);
        const recorded = await context.solver.answer(String(info.path.key), kind, args);
        throwIfFailed(recorded);
        const { durationMs, summary, answer, text } = recorded.outcome;
        const record = { id: recorded.id, kind, durationMs, summary };
        return createResult(record, () => answer ?? text.parse());
      },
  );
}

@Resolver()
export class SolverResolver {
  @SolverQuery(
    () => ReachableCountResult,
    'Counts the squares that a knight, or another piece, can reach in at most maxMoves moves, its own included.',
  )
  reachableCount(
    @Args(() => ReachableCountArgs) args: ReachableCountArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(reachableCountDefinition, args);
  }

  @SolverQuery(
    () => ShortestPathResult,
    'Finds the fewest moves from start to end that land on no trap, and one path that takes them.',
  )
  shortestPath(
    @Args(() => PathQuestionArgs) args: PathQuestionArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(shortestPathDefinition, args);
  }

  @SolverQuery(
    () => DialerCountResult,
    'Counts the numbers that a knight can dial on the keypad 123 / 456 / 789 / _0_. ' +
      'A number may begin with 0.',
  )
  dialerCount(
    @Args(() => DialerCountArgs) args: DialerCountArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(dialerCountDefinition, args);
  }

  @SolverQuery(
    () => DistanceMapResult,
    'Finds the fewest moves from start to each square of a board of up to 1,048,576 squares.',
  )
  distanceMap(
    @Args(() => BoardQuestionArgs) args: BoardQuestionArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(distanceMapDefinition, args);
  }

  @SolverQuery(
    () => DialerNumbersResult,
    'Lists the numbers that dialerCount counts, a page at a time, for a length of up to 1,000.',
  )
  dialerNumbers(
    @Args(() => DialerNumbersArgs) args: DialerNumbersArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(dialerNumbersDefinition, args);
  }

  @SolverQuery(
    () => PathCountResult,
    'Counts the paths from start to end of the fewest moves, or of exactly so many. A ' +
      'path may revisit a square, and lands on no trap.',
  )
  pathCount(
    @Args(() => PathCountArgs) args: PathCountArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(pathCountDefinition, args);
  }

  @SolverQuery(
    () => AllShortestPathsResult,
    'Lists the paths of the fewest moves that pathCount counts, a page of up to 100,000 ' +
      'squares at a time.',
  )
  allShortestPaths(
    @Args(() => AllShortestPathsArgs) args: AllShortestPathsArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(allShortestPathsDefinition, args);
  }

  @SolverQuery(
    () => ShortestRouteResult,
    'Finds the fewest moves that visit every stop, in the best order or as listed, and one route that takes them.',
  )
  shortestRoute(
    @Args(() => ShortestRouteArgs) args: ShortestRouteArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(shortestRouteDefinition, args);
  }

  @SolverQuery(
    () => CheckPathResult,
    'Judges the moves made so far, and gives the best next ones. A wrong path is an answer, not an error.',
  )
  checkPath(
    @Args(() => CheckPathArgs) args: CheckPathArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(checkPathDefinition, args);
  }

  @SolverQuery(
    () => StaircaseCountResult,
    'Counts the ways from the ground to exactly the top stair, by steps of the given heights.',
  )
  staircaseCount(
    @Args(() => StaircaseCountArgs) args: StaircaseCountArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(staircaseCountDefinition, args);
  }

  @SolverQuery(
    () => ElementSpellingsResult,
    'Lists the ways to write a text in the symbols of the chemical elements, a page at a time.',
  )
  elementSpellings(
    @Args(() => ElementSpellingsArgs) args: ElementSpellingsArgs,
    @Solver() solve: Solve,
  ): Promise<ComputationResult> {
    return solve(elementSpellingsDefinition, args);
  }
}
