import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { InMemoryLRUCache } from '@apollo/utils.keyvaluecache';
import type { DocumentNode } from 'graphql';
import type { Logger } from 'pino';
import { LIMITS } from '../admission/limits.js';
import type { RateLimit } from '../admission/rate-limit.js';
import { ApiError } from '../errors.js';
import { admit } from './admit.js';
import type { Context } from './context.js';
import { formatError, toRequestError } from './errors.js';
import { dropRepeatedErrors } from './field-errors.js';
import { isLegacyRequestError } from './legacy-status.js';
import { logErrors } from './log-errors.js';
import { LongLists } from './long-lists.js';
import { createSchema } from './schema.js';

/** Nothing here is left to a default that depends on NODE_ENV. */
export function createApollo(
  logger: Logger,
  rateLimit: RateLimit | undefined,
): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema: createSchema(),
    logger,
    formatError,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // Queries write records, so another site must not be able to send one.
    csrfPrevention: true,
    allowBatchedHttpRequests: false,
    maxRecursiveSelections: LIMITS.request.selections,
    // Each of these errors may quote a whole argument before it is shortened.
    validationOptions: { maxErrors: LIMITS.request.validationErrors },
    executionOptions: { maxCoercionErrors: 5 },
    documentStore: createDocumentStore(),
    plugins: [
      // It would wrap every field, and nothing is ever cached.
      ApolloServerPluginCacheControlDisabled(),
      // It loads from a CDN. The server has a playground of its own.
      ApolloServerPluginLandingPageDisabled(),
      // An APOLLO_KEY meant for another program must not send our users' queries anywhere.
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      requestLifecycle(logger, rateLimit),
    ],
  });
}

/** A parsed document keeps its source and a token for each comment; Apollo's own cache counts neither. */
function createDocumentStore(): InMemoryLRUCache<DocumentNode> {
  const maxBytesPerCharacter = 200;
  return new InMemoryLRUCache<DocumentNode>({
    max: 1000,
    maxSize: 64 * 2 ** 20,
    sizeCalculation: ({ loc }) => (loc?.source.body.length ?? 1) * maxBytesPerCharacter,
  });
}

/* eslint-disable @typescript-eslint/require-await -- Apollo's hooks must return promises. */
function requestLifecycle(
  logger: Logger,
  rateLimit: RateLimit | undefined,
): ApolloServerPlugin<Context> {
  const listener: GraphQLRequestListener<Context> = {
    async didResolveOperation(resolved) {
      resolved.contextValue.longLists = new LongLists();
      try {
        const rateLimiting = admit(resolved, rateLimit);
        if (rateLimiting !== undefined) await rateLimiting;
      } catch (error) {
        throw error instanceof ApiError ? toRequestError(error) : error;
      }
    },
    willSendResponse: async ({ contextValue, request, response }) => {
      const { account, unusedAllowance } = contextValue;
      if (unusedAllowance > 0) await rateLimit?.giveBack(account.caller, unusedAllowance);
      if (response.body.kind !== 'single') return;
      const { data, errors } = response.body.singleResult;
      contextValue.longLists?.placeInto(data);
      if (isLegacyRequestError(request.http?.headers.get('accept'), errors))
        response.http.status = 200;
    },
    didEncounterErrors: async ({ contextValue, errors }) => {
      if (contextValue.excessError !== undefined) dropRepeatedErrors(errors);
      logErrors(
        logger,
        { requestId: contextValue.requestId, caller: contextValue.account.caller.name },
        errors,
      );
    },
  };
  return { requestDidStart: async () => listener };
}
