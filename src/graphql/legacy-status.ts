import type { GraphQLFormattedError } from 'graphql';

const REQUEST_ERRORS: readonly unknown[] = [
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'BAD_USER_INPUT',
];

/**
 * Whether GraphQL over HTTP wants status 200 where Apollo gives 400. A client that asks for plain
 * JSON cannot tell our 400 from a proxy's, and may not read its body.
 */
export function isLegacyRequestError(
  accept: string | undefined,
  errors: readonly GraphQLFormattedError[] | undefined,
): boolean {
  return (
    REQUEST_ERRORS.includes(errors?.[0]?.extensions?.code) &&
    accept !== undefined &&
    accept.includes('application/json') &&
    !accept.includes('application/graphql-response+json')
  );
}
