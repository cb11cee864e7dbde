// TypeGraphQL copies every argument, for each field and on the event loop, which long arguments
// would stall. So those go around it.
import type { GraphQLField, GraphQLResolveInfo } from 'graphql';
import type { JsonObject } from '../../history/format/canonical-json.js';
import { lengthOf, SMALL_LENGTH } from '../../service/argument-size.js';
import type { FieldResolver } from '../context.js';

/** graphql-js makes one of these for each field, so it can carry that field's arguments. */
export type SolverInfo = GraphQLResolveInfo & { longArguments?: JsonObject };

export function sparingLongArguments(
  { extensions }: GraphQLField<unknown, unknown>,
  resolve: FieldResolver,
): FieldResolver {
  if (extensions.isSolver !== true) return resolve;
  return (root, args, context, info: SolverInfo) => {
    if (lengthOf(args as JsonObject) <= SMALL_LENGTH) return resolve(root, args, context, info);
    info.longArguments = args as JsonObject;
    return resolve(root, {}, context, info);
  };
}
