import { Field, InputType, Int, ObjectType } from 'type-graphql';

@InputType('CheckpointInput', { description: 'A head from an earlier verification.' })
@ObjectType({ description: 'A record, and through its hash every record before it.' })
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

@ObjectType({ description: 'The finding of a check of the whole history.' })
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
      'The newest record that passed, or null if none did. Kept elsewhere as a checkpoint, the ' +
      'head of an intact history later shows whether that was cut short or rewritten whole.',
  })
  readonly head!: Checkpoint | null;

  @Field(() => VerificationFault, { nullable: true, description: 'The first fault, if any.' })
  readonly fault!: VerificationFault | null;
}
