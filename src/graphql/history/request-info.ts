import { Field, ObjectType } from 'type-graphql';
import type { Json } from '../../history/format/canonical-json.js';
import type { LazyText } from '../cost.js';
import { JsonScalar } from '../scalars.js';

@ObjectType({ description: 'The request that a computation was part of.', simpleResolvers: true })
export class RequestInfo {
  @Field(() => String, {
    description:
      'The id that the server gave the request, and sent back in the x-request-id header. The ' +
      'computations of one request share it.',
  })
  readonly requestId!: string;

  @Field(() => String, {
    nullable: true,
    description:
      'Who asked, as the server authenticated it: the name of the API key, or "user:" followed ' +
      "by the token's subject.",
  })
  readonly caller!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The apollographql-client-name header. A client may say anything here.',
  })
  readonly clientName!: string | null;

  @Field(() => String, { nullable: true, description: 'The name of the operation that ran.' })
  readonly operationName!: string | null;

  @Field(() => String, { description: 'The GraphQL text, exactly as it was sent.' })
  readonly document!: () => LazyText<string>;

  @Field(() => JsonScalar, {
    nullable: true,
    description: 'The variables as sent, without any that the operation does not declare.',
  })
  readonly variables!: () => LazyText<Json>;
}
