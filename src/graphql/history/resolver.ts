import type { GraphQLResolveInfo } from 'graphql';
import {
  Arg,
  Args,
  Ctx,
  Extensions,
  ID,
  Info,
  Mutation,
  Query,
  Resolver,
  UseMiddleware,
} from 'type-graphql';
import { oncePerObject } from '../../memo.js';
import type { Context } from '../context.js';
import { Computation, Node } from './computation.js';
import { ComputationConnection } from './computation-connection.js';
import { FilterArgs } from './filter.js';
import { HistoryArgs, parsePageRequest } from './page.js';
import { ConsistencyArgs, consistencyProof, SignedCheckpoint } from './proofs.js';
import { Replay, replay } from './replay.js';
import { historyStats, KindStats } from './stats.js';
import { historyUsage, UsageArgs, UsageGroup } from './usage.js';
import { Verification, VerifyArgs, verifyHistory } from './verification.js';
import { Viewer } from './viewer.js';

const IdArg = (): ReturnType<typeof Arg> =>
  Arg('id', () => ID, { description: 'The id of a record, which is also its computationId.' });

const distinct = oncePerObject((items: readonly string[]) => [...new Set(items)]);

/** TypeGraphQL copies a list for each field, and one long variable may be in a thousand aliases. */
const WithoutRepeats = UseMiddleware(({ args }, next) => {
  const { filter, groupBy } = args as Partial<UsageArgs>;
  if (filter?.kinds) args.filter = { ...filter, kinds: distinct(filter.kinds) };
  if (groupBy) args.groupBy = distinct(groupBy);
  return next();
});

@Resolver()
export class HistoryResolver {
  @Query(() => Node, { nullable: true, description: 'As computation, for Relay clients.' })
  node(@IdArg() id: string, @Ctx() { history }: Context): Promise<Node | null> {
    return Computation.find(id, history);
  }

  @Query(() => Computation, {
    nullable: true,
    description: 'Finds one record. Null if the id is unknown or malformed.',
  })
  computation(@IdArg() id: string, @Ctx() { history }: Context): Promise<Computation | null> {
    return Computation.find(id, history);
  }

  @WithoutRepeats
  @Query(() => ComputationConnection, {
    nullable: true,
    description: 'Lists past computations, newest first: 20 of them, unless first or last says.',
  })
  async history(
    @Args(() => HistoryArgs) args: HistoryArgs,
    @Ctx() { history }: Context,
  ): Promise<ComputationConnection> {
    const request = parsePageRequest(args);
    return new ComputationConnection(history, await history.select(args.filter ?? {}), request);
  }

  @WithoutRepeats
  @Query(() => [KindStats], {
    nullable: true,
    description: 'Totals the matching records by kind. A kind with none is left out.',
  })
  historyStats(
    @Args(() => FilterArgs) { filter }: FilterArgs,
    @Ctx() { history }: Context,
  ): Promise<KindStats[]> {
    return historyStats(filter ?? {}, history);
  }

  @WithoutRepeats
  @Query(() => [UsageGroup], {
    nullable: true,
    description:
      'Totals the matching records in at most 10,000 groups, sorted by the keys of groupBy in ' +
      'turn, with null last. A group with no record is left out.',
  })
  historyUsage(
    @Args(() => UsageArgs) args: UsageArgs,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<UsageGroup[]> {
    return historyUsage(args, context, info);
  }

  @Query(() => Verification, {
    nullable: true,
    description:
      'Checks every stored record and the chain that links them. With keys, it needs an auditor.',
  })
  verifyHistory(
    @Args(() => VerifyArgs) args: VerifyArgs,
    @Ctx() context: Context,
  ): Promise<Verification> {
    return verifyHistory(args, context);
  }

  @Query(() => SignedCheckpoint, {
    nullable: true,
    description:
      'Signs the size and the Merkle root of the history as it is now. Kept elsewhere, it later ' +
      'proves any change to those records.',
  })
  signedCheckpoint(@Ctx() { history }: Context): Promise<SignedCheckpoint> {
    return history.prove((prover) => prover.checkpoint());
  }

  @Query(() => [String], {
    nullable: true,
    description:
      'Proves that the history only grew between two signed checkpoints: the hashes of RFC 6962, ' +
      'section 2.1.2, in base64. It is empty if the sizes are equal. It cannot start among pruned records.',
  })
  consistencyProof(
    @Args(() => ConsistencyArgs) args: ConsistencyArgs,
    @Ctx() { history }: Context,
  ): Promise<string[]> {
    return consistencyProof(args, history);
  }

  @Query(() => Viewer, {
    description: 'Names the API key or the token that came with this request.',
  })
  viewer(@Ctx() { scope }: Context): Viewer {
    return new Viewer(scope.caller);
  }

  @Extensions({ makesRecord: true })
  @Mutation(() => Replay, {
    nullable: true,
    description: 'Solves the input of a past computation again, records that, and compares them.',
  })
  replay(
    @IdArg() id: string,
    @Ctx() context: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Replay> {
    return replay(id, context, String(info.path.key));
  }
}
