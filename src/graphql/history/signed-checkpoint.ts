import { Field, Int, ObjectType } from 'type-graphql';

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
      'The public key that checks note and every receipt. Get it once from a source that you ' +
      'trust, since anyone who could forge a note could send another key with it.',
  })
  readonly verifierKey!: string;
}
