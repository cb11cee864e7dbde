// This is the server's only Apollo plugin. Its hooks keep a request's state in its Context.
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

const INVALID_REQUEST: readonly unknown[] = [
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
      // Errors past the limit are one object. Apollo formats this very list, so it is edited.
      (errors as GraphQLError[]).splice(0, errors.length, ...new Set(errors));
      logErrors(logger, { requestId, caller: scope.caller.name }, errors);
    },

    async willSendResponse({ contextValue: context, request, response: { body, http } }) {
      context.settleRateLimit?.(context.solver.recorded);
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
  const hasFailed = ([key, value]: [string, unknown]): boolean =>
    key === '__typename' || (value === null && errors.some(({ path }) => path?.[0] === key));
  return {
    failed: Object.entries(data ?? {}).every(hasFailed) ? 'all' : 'some',
    errorCodes: [...new Set(errors.map(({ extensions }) => extensions?.code))],
  };
}

/** Returns undefined to keep Apollo's own status. */
function statusFor({ errorCodes }: Failure, accept: string): number | undefined {
  // When two requests race for one idempotency key, the loser learns of it only in its fields.
  if (errorCodes.includes('IDEMPOTENCY_KEY_REUSED')) return 422;
  // A client that asks for plain JSON cannot tell our 400 from a proxy's, so the spec wants 200.
  const wantsPlainJson =
    accept.includes('application/json') && !accept.includes('application/graphql-response+json');
  return wantsPlainJson && INVALID_REQUEST.includes(errorCodes[0]) ? 200 : undefined;
}
