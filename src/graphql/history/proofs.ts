import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { ApiError, badInput, checkRange } from '../../errors.js';
import { encodeHash } from '../../history/tlog/encoding.js';
import { plural } from '../../notation/text.js';
import type { HistorySession } from './session.js';

@ObjectType({
  description: "The server's signed statement of what the history holds.",
  simpleResolvers: true,
})
export class SignedCheckpoint {
  @Field(() => Int, { description: 'How many records it covers, pruned ones included.' })
  readonly size!: number;

  @Field(() => String, {
    description:
      'The checkpoint itself, as c2sp.org/tlog-checkpoint defines it. Save it as a file, for ' +
      '"knightql verify --checkpoint".',
  })
  readonly note!: string;

  @Field(() => String, {
    description:
      'The public key that checks note and every receipt. Learn it once, in a way that you ' +
      'trust: whoever could forge a note could send another key with it.',
  })
  readonly verifierKey!: string;
}

@ArgsType()
export class ConsistencyArgs {
  @Field(() => Int, { description: 'The size of the older checkpoint.' })
  from!: number;

  @Field(() => Int, { description: 'The size of the newer checkpoint.' })
  to!: number;
}

export async function consistencyProof(
  { from, to }: ConsistencyArgs,
  history: HistorySession,
): Promise<string[]> {
  checkRange('from', from, 0);
  if (to < from) throw badInput(`to (${to}) is below from (${from}). Give the older size as from.`);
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
