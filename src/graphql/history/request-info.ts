import { Field, ObjectType } from 'type-graphql';
import type { Json } from '../../history/format/canonical-json.js';
import type { ComputationRow } from '../../history/store/row.js';
import type { LazyText } from '../cost.js';
import { JsonScalar } from '../scalars.js';
import type { HistorySession } from './session.js';

@ObjectType({ description: 'The request that a computation was part of.', simpleResolvers: true })
export class RequestInfo {
  @Field(() => String, {
    description:
      'The id that the server gave the request, and sent back in the x-request-id header. The ' +
      'computations of one request share it.',
  })
  readonly requestId: string;

  @Field(() => String, {
    nullable: true,
    description:
      'Who asked, as the server authenticated it: the name of the API key, or "user:" followed ' +
      "by the token's subject.",
  })
  readonly caller: string | null;

  constructor(
    private readonly row: ComputationRow,
    private readonly history: HistorySession,
  ) {
    this.requestId = row.requestId;
    this.caller = row.caller;
  }

  @Field(() => String, {
    nullable: true,
    description: 'The apollographql-client-name header. A client may say anything here.',
  })
  clientName(): string | null {
    return this.row.clientName;
  }

  @Field(() => String, { nullable: true, description: 'The name of the operation that ran.' })
  operationName(): string | null {
    return this.row.operationName;
  }

  @Field(() => String, { description: 'The GraphQL text, exactly as it was sent.' })
  document(): LazyText<string> {
    return this.history.texts.wholeJson(this.row, 'document');
  }

  @Field(() => JsonScalar, {
    nullable: true,
    description: 'The variables as sent, without any that the operation does not declare.',
  })
  variables(): LazyText<Json> {
    return this.history.texts.wholeJson(this.row, 'variables');
  }
}
