import type { GraphQLResolveInfo } from 'graphql';
import {
  Arg,
  Args,
  Ctx,
  Extensions,
  ID,
  Info,
  Int,
  Mutation,
  Query,
  Resolver,
  UseMiddleware,
} from 'type-graphql';
import { requireRole, visibleOwner } from '../../admission/caller.js';
import { ApiError, badInput, checkRange } from '../../errors.js';
import { parseChainHead } from '../../history/audit/checkpoint.js';
import type { ReplayOutcome } from '../../history/format/record.js';
import { totalsOf } from '../../history/store/totals.js';
import { encodeHash } from '../../history/tlog/encoding.js';
import { oncePerObject } from '../../memo.js';
import { plural, quote } from '../../notation/text.js';
import { KINDS } from '../../service/kinds/index.js';
import { throwIfFailed } from '../../service/session.js';
import type { Context } from '../context.js';
import { Computation, Node } from './computation.js';
import { ComputationConnection } from './computation-connection.js';
import { FilterArgs } from './filter.js';
import { HistoryArgs, parsePageRequest } from './page.js';
import { SignedCheckpoint } from './signed-checkpoint.js';
import { Replay } from './replay.js';
import { KindStats, toStats } from './stats.js';
import { historyUsage, UsageArgs, UsageGroup } from './usage.js';
import { Checkpoint, Verification } from './verification.js';
import { Viewer } from './viewer.js';

const IdArg = (): ReturnType<typeof Arg> =>
  Arg('id', () => ID, { description: 'The id of a record, which is also its computationId.' });

const distinct = oncePerObject((items: readonly string[]) => [...new Set(items)]);

/**
 * A variable could repeat a list's value very many times, and TypeGraphQL copies the list for every
 * field that uses it.
 */
const WithoutRepeats = UseMiddleware(({ args }, next) => {
  const { filter, groupBy } = args as Partial<UsageArgs>;
  if (filter?.kinds) args.filter = { ...filter, kinds: distinct(filter.kinds) };
  if (groupBy) args.groupBy = distinct(groupBy);
  return next();
});

@Resolver()
export class HistoryResolver {
  @Query(() => Node, { nullable: true, description: 'Finds one record, for Relay clients.' })
  node(@IdArg() id: string, @Ctx() { history }: Context): Promise<Node | null> {
    return Computation.find(id, history);
  }

  @Query(() => Computation, {
    nullable: true,
    description: 'Finds one record. Returns null if the id is unknown or malformed.',
  })
  computation(@IdArg() id: string, @Ctx() { history }: Context): Promise<Computation | null> {
    return Computation.find(id, history);
  }

  @WithoutRepeats
  @Query(() => ComputationConnection, {
    nullable: true,
    description: 'Lists past computations, newest first. A page has 20 by default.',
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
  async historyStats(
    @Args(() => FilterArgs) { filter }: FilterArgs,
    @Ctx() { history }: Context,
  ): Promise<KindStats[]> {
    const selection = await history.select(filter ?? {});
    const groups = await totalsOf(selection, { columns: ['kind'] });
    return KINDS.flatMap((kind) =>
      groups.filter((group) => group.kind === kind).map((group) => ({ kind, ...toStats(group) })),
    );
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
      'Checks every stored record and the chain that links them. On a server with keys or ' +
      'tokens, only an auditor may ask.',
  })
  async verifyHistory(
    @Arg('checkpoint', () => Checkpoint, {
      nullable: true,
      description: 'The head from an earlier verifyHistory. It is a fault if that record is gone.',
    })
    given: Checkpoint | null | undefined,
    @Ctx() context: Context,
  ): Promise<Verification> {
    requireRole(context.scope.caller, ['auditor'], 'verifyHistory');
    const checkpoint = given == null ? undefined : parseChainHead(given.sequence, given.hash);
    if (given != null && checkpoint === undefined) {
      throw badInput(
        `checkpoint has sequence ${given.sequence} and hash ${quote(given.hash)}. ` +
          'Give a sequence from 1 and a hash of 64 hex digits, as head has them.',
      );
    }
    return context.history.verify(checkpoint);
  }

  @Query(() => SignedCheckpoint, {
    nullable: true,
    description:
      'Signs the size and the Merkle root of the history as it is now. Keep the result ' +
      'elsewhere, and it will show any later change to those records.',
  })
  signedCheckpoint(@Ctx() { history }: Context): Promise<SignedCheckpoint> {
    return history.prove((prover) => prover.checkpoint());
  }

  @Query(() => [String], {
    nullable: true,
    description:
      'Proves that the history only grew between two signed checkpoints. The proof is the hashes ' +
      'of RFC 6962, section 2.1.2, in base64, and is empty if the sizes are equal. It cannot ' +
      'start among pruned records.',
  })
  async consistencyProof(
    @Arg('from', () => Int, { description: 'The size of the older checkpoint.' }) from: number,
    @Arg('to', () => Int, { description: 'The size of the newer checkpoint.' }) to: number,
    @Ctx() { history }: Context,
  ): Promise<string[]> {
    checkRange('from', from, 0);
    if (to < from)
      throw badInput(`to (${to}) is below from (${from}). Give the older size as from.`);
    const found = await history.prove((prover) => prover.consistency(from, to));
    if (found.proof !== undefined) return found.proof.map(encodeHash);
    if (to > found.size) {
      throw badInput(`to is ${to}, but the history has only ${plural(found.size, 'record')}.`);
    }
    throw new ApiError(
      'NOT_FOUND',
      `from is ${from}, and the records up to ${found.pruned} were pruned, so no proof can start ` +
        'there. Check that checkpoint against the archive, with "knightql verify --file".',
    );
  }

  @Query(() => Viewer, {
    description: 'Names the API key or the token that came with this request.',
  })
  viewer(@Ctx() { scope: { caller } }: Context): Viewer {
    return { caller: caller.name, auditor: visibleOwner(caller) === undefined };
  }

  @Extensions({ makesRecord: true })
  @Mutation(() => Replay, {
    nullable: true,
    description: 'Solves a past question again, records the outcome, and compares the two.',
  })
  async replay(
    @IdArg() id: string,
    @Ctx() { history, solver }: Context,
    @Info() { path }: GraphQLResolveInfo,
  ): Promise<Replay> {
    const original = await history.byId(id);
    if (original === null) {
      throw new ApiError(
        'NOT_FOUND',
        `No computation has the id ${quote(id)}. Give a computationId, or an id from history.`,
      );
    }
    const record = await history.checkedRecord(original);
    const done = await solver.answer(String(path.key), original.kind, record.input, record);
    // A replay that failed is still returned if its error could be compared with the original.
    if (done.replayOutcome === null) throwIfFailed(done);
    const replayed = await Computation.find(done.id, history);
    if (replayed === null)
      throw new Error(`The replay ${done.id} was recorded but cannot be read.`);
    const outcome = done.replayOutcome as ReplayOutcome;
    return { outcome, original: new Computation(original, history), replayed };
  }
}
