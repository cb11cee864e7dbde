/* eslint-disable @typescript-eslint/require-await -- Apollo's hooks must return promises. */
import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import type { FormattedExecutionResult, GraphQLError } from 'graphql';
import type { Logger } from 'pino';
import type { RateLimit } from '../admission/rate-limit.js';
import { admit } from './admit.js';
import type { Context, Failure } from './context.js';
import { toRequestError } from './errors.js';
import { logErrors } from './log-errors.js';
import { placeLongLists } from './long-lists.js';

const INVALID_REQUEST_CODES: readonly unknown[] = [
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'BAD_USER_INPUT',
];

export function requestPlugin(logger: Logger, rateLimit?: RateLimit): ApolloServerPlugin<Context> {
  const listener = Promise.resolve<GraphQLRequestListener<Context>>({
    didResolveOperation: (resolved) =>
      admit(resolved, rateLimit).catch((error: unknown) => {
        throw toRequestError(error);
      }),

    async didEncounterErrors({ contextValue: { requestId, scope }, errors }) {
      // All field errors past the limit are the same object, so its repeats are dropped. The list
      // is edited in place, since Apollo goes on to send it.
      (errors as GraphQLError[]).splice(0, errors.length, ...new Set(errors));
      logErrors(logger, { requestId, caller: scope.caller.name }, errors);
    },

    async willSendResponse({ contextValue: context, request, response: { body, http } }) {
      context.settleRateLimit?.(context.solver.recordCount);
      if (body.kind !== 'single') return;
      placeLongLists(context, body.singleResult.data);
      if (body.singleResult.errors === undefined) return;
      const failure = failureOf(body.singleResult);
      context.onFailure(failure);
      http.status = statusFor(failure, request.http?.headers.get('accept') ?? '') ?? http.status;
    },
  });
  return { requestDidStart: () => listener };
}

function failureOf({ data, errors = [] }: FormattedExecutionResult): Failure {
  // `__typename` cannot fail, so it does not keep a response from having failed as a whole.
  const hasFailed = ([key, value]: [string, unknown]): boolean =>
    key === '__typename' || (value === null && errors.some(({ path }) => path?.[0] === key));
  return {
    failed: Object.entries(data ?? {}).every(hasFailed) ? 'all' : 'some',
    errorCodes: [...new Set(errors.map(({ extensions }) => extensions?.code))],
  };
}

/** Returns the HTTP status of a response with errors, or undefined to keep Apollo's own. */
function statusFor({ errorCodes }: Failure, accept: string): number | undefined {
  // If two different requests race for one idempotency key, the loser finds out only as its fields
  // run. It gets the same status as if it had been refused at the start.
  if (errorCodes.includes('IDEMPOTENCY_KEY_REUSED')) return 422;
  // The GraphQL over HTTP specification wants 200 for an invalid request if the client accepts only
  // plain JSON, since it could not tell our 400 from a proxy's.
  const wantsPlainJson =
    accept.includes('application/json') && !accept.includes('application/graphql-response+json');
  return wantsPlainJson && INVALID_REQUEST_CODES.includes(errorCodes[0]) ? 200 : undefined;
}
