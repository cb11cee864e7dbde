import { Field, ObjectType } from 'type-graphql';

@ObjectType({ description: 'The authenticated sender of a request.', simpleResolvers: true })
export class Viewer {
  @Field(() => String, {
    nullable: true,
    description: "The name in the caller's records, or null on a server without keys or tokens.",
  })
  readonly caller!: string | null;

  @Field(() => Boolean, {
    description: "Whether the caller sees everyone's records and may use verifyHistory.",
  })
  readonly auditor!: boolean;
}
