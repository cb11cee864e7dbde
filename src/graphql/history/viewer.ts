import { Field, ObjectType } from 'type-graphql';

@ObjectType({ description: 'Whom the server takes a request to be from.', simpleResolvers: true })
export class Viewer {
  @Field(() => String, {
    nullable: true,
    description: 'As in RequestInfo. Null if the server has no keys and takes no tokens.',
  })
  readonly caller!: string | null;

  @Field(() => Boolean, {
    description: 'Whether it sees every record and may use verifyHistory, or sees only its own.',
  })
  readonly auditor!: boolean;
}
