import { Field, InputType, Int, ObjectType } from 'type-graphql';

@InputType('CheckpointInput', { description: 'A head from an earlier verification.' })
@ObjectType({ description: 'A record, named by a hash that also covers every earlier record.' })
export class Checkpoint {
  @Field(() => Int, { description: 'The sequence of the record.' })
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
      'The newest record that passed, or null if none did. Keep it elsewhere, and give it as ' +
      'checkpoint later to find out whether the history has been cut short or rewritten.',
  })
  readonly head!: Checkpoint | null;

  @Field(() => VerificationFault, { nullable: true, description: 'The first fault, if any.' })
  readonly fault!: VerificationFault | null;
}
