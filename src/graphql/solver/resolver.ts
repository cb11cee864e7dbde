import type { GraphQLResolveInfo } from 'graphql';
import { Args, Extensions, Query, Resolver } from 'type-graphql';
import type { JsonObject } from '../../history/format/canonical-json.js';
import { allShortestPathsDefinition } from '../../service/kinds/all-shortest-paths.js';
import type { Definition } from '../../service/kinds/definition.js';
import { dialerCountDefinition } from '../../service/kinds/dialer-count.js';
import { dialerNumbersDefinition } from '../../service/kinds/dialer-numbers.js';
import { distanceMapDefinition } from '../../service/kinds/distance-map.js';
import { elementSpellingsDefinition } from '../../service/kinds/element-spellings.js';
import { pathCountDefinition } from '../../service/kinds/path-count.js';
import { reachableCountDefinition } from '../../service/kinds/reachable-count.js';
import { shortestPathDefinition } from '../../service/kinds/shortest-path.js';
import { staircaseCountDefinition } from '../../service/kinds/staircase-count.js';
import type { Context } from '../context.js';
import { Direct } from '../direct.js';
import { AllShortestPathsArgs, AllShortestPathsResult } from './all-shortest-paths.js';
import { DialerCountArgs, DialerCountResult } from './dialer-count.js';
import { DialerNumbersArgs, DialerNumbersResult } from './dialer-numbers.js';
import { DistanceMapResult } from './distance-map.js';
import { ElementSpellingsArgs, ElementSpellingsResult } from './element-spellings.js';
import { BoardQuestionArgs, PathQuestionArgs } from './inputs.js';
import { PathCountArgs, PathCountResult } from './path-count.js';
import { ReachableCountArgs, ReachableCountResult } from './reachable-count.js';
import { type ComputationResult, createResult } from './result.js';
import { ShortestPathResult } from './shortest-path.js';
import { StaircaseCountArgs, StaircaseCountResult } from './staircase-count.js';

/** Nullable, so that a refused field does not take its siblings' answers with it. */
function SolverQuery(type: () => object, description: string): MethodDecorator {
  return (target, key, descriptor) => {
    Query(type, { nullable: true, description })(target, key, descriptor);
    Direct()(target, key, descriptor);
    Extensions({ makesRecord: true })(target, key, descriptor);
  };
}

async function compute<Given, Input extends Given & JsonObject, Answer extends JsonObject>(
  definition: Definition<Given, Input, Answer>,
  args: Given,
  context: Context,
  info: GraphQLResolveInfo,
): Promise<ComputationResult> {
  const origin = context.originOf(info);
  const { id, outcome } = await context.services.solver.compute(
    definition,
    args as JsonObject,
    origin,
  );
  const { durationMs, summary, text } = outcome;
  return createResult({ id, kind: definition.kind, durationMs, summary }, () => text.parse());
}

@Resolver()
export class SolverResolver {
  @SolverQuery(
    () => ReachableCountResult,
    'Counts the squares that a knight can reach in at most maxMoves moves, its own included.',
  )
  reachableCount(
    @Args(() => ReachableCountArgs) args: ReachableCountArgs,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<ComputationResult> {
    return compute(reachableCountDefinition, args, context, info);
  }

  @SolverQuery(
    () => ShortestPathResult,
    'Finds the fewest moves from start to end that land on no trap, and one path that takes them.',
  )
  shortestPath(
    @Args(() => PathQuestionArgs) args: PathQuestionArgs,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<ComputationResult> {
    return compute(shortestPathDefinition, args, context, info);
  }

  @SolverQuery(
    () => DistanceMapResult,
    'Finds the fewest moves from start to each square of a board of up to 1,048,576 squares.',
  )
  distanceMap(
    @Args(() => BoardQuestionArgs) args: BoardQuestionArgs,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<ComputationResult> {
    return compute(distanceMapDefinition, args, context, info);
  }

  @SolverQuery(
    () => DialerCountResult,
    'Counts the numbers that a knight can dial on the keypad 123 / 456 / 789 / _0_. ' +
      'A number may begin with 0.',
  )
  dialerCount(
    @Args(() => DialerCountArgs) args: DialerCountArgs,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<ComputationResult> {
    return compute(dialerCountDefinition, args, context, info);
  }

  @SolverQuery(
    () => DialerNumbersResult,
    'Lists the numbers that dialerCount counts, a page at a time, for a length of up to 1,000.',
  )
  dialerNumbers(
    @Args(() => DialerNumbersArgs) args: DialerNumbersArgs,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<ComputationResult> {
    return compute(dialerNumbersDefinition, args, context, info);
  }

  @SolverQuery(
    () => PathCountResult,
    'Counts the paths from start to end of the fewest moves, or of exactly so many. A ' +
      'path may revisit a square, and lands on no trap.',
  )
  pathCount(
    @Args(() => PathCountArgs) args: PathCountArgs,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<ComputationResult> {
    return compute(pathCountDefinition, args, context, info);
  }

  @SolverQuery(
    () => AllShortestPathsResult,
    'Lists the paths of the fewest moves that pathCount counts, a page of up to 100,000 ' +
      'squares at a time.',
  )
  allShortestPaths(
    @Args(() => AllShortestPathsArgs) args: AllShortestPathsArgs,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<ComputationResult> {
    return compute(allShortestPathsDefinition, args, context, info);
  }

  @SolverQuery(
    () => StaircaseCountResult,
    'Counts the ways from the ground to exactly the top stair, by steps of the given heights.',
  )
  staircaseCount(
    @Args(() => StaircaseCountArgs) args: StaircaseCountArgs,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<ComputationResult> {
    return compute(staircaseCountDefinition, args, context, info);
  }

  @SolverQuery(
    () => ElementSpellingsResult,
    'Lists the ways to write a text in the symbols of the chemical elements, a page at a time.',
  )
  elementSpellings(
    @Args(() => ElementSpellingsArgs) args: ElementSpellingsArgs,
    context: Context,
    info: GraphQLResolveInfo,
  ): Promise<ComputationResult> {
    return compute(elementSpellingsDefinition, args, context, info);
  }
}
