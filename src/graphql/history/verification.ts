import { Field, InputType, Int, ObjectType } from 'type-graphql';

@InputType('CheckpointInput', { description: 'The head that verifyHistory gave earlier.' })
@ObjectType({ description: "A record's number, and its hash, which covers all earlier ones." })
export class Checkpoint {
  @Field(() => Int, { description: "The record's sequence number." })
  readonly sequence!: number;

  @Field(() => String, { description: 'Its hash: 64 hex digits.' })
  readonly hash!: string;
}

@ObjectType({ description: 'Something wrong with the history.' })
class VerificationFault {
  @Field(() => Int, { description: 'The record at fault, or the place of one that is missing.' })
  readonly sequence!: number;

  @Field(() => String, { description: 'What is wrong.' })
  readonly message!: string;
}

@ObjectType({ description: 'The result of checking the whole history.' })
export class Verification {
  @Field(() => Boolean, { description: 'True if no fault was found.' })
  readonly intact!: boolean;

  @Field(() => Int, { description: 'How many records passed, before any fault.' })
  readonly checked!: number;

  @Field(() => Int, {
    description: 'How many of the oldest records were pruned, and so not checked.',
  })
  readonly pruned!: number;

  @Field(() => Checkpoint, {
    nullable: true,
    description:
      'The newest record that passed, or null if none did. Save it outside this server. Pass it ' +
      'later as the argument checkpoint, to learn whether the history was cut short or rewritten.',
  })
  readonly head!: Checkpoint | null;

  @Field(() => VerificationFault, { nullable: true, description: 'The first fault, if any.' })
  readonly fault!: VerificationFault | null;
}
