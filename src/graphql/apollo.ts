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
import { LIMITS } from '../service/limits.js';
import { admit } from './admit.js';
import type { Context } from './context.js';
import { formatError } from './errors.js';
import { isLegacyRequestError } from './legacy-status.js';
import { logErrors } from './log-errors.js';
import { createSchema } from './schema.js';

/** Nothing here is left to a default that depends on NODE_ENV. `plugins` are the transport's. */
export function createApollo(logger: Logger, plugins: ApolloServerPlugin[]): ApolloServer<Context> {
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
    validationOptions: { maxErrors: 20 },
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
      requestLifecycle(logger),
      ...plugins,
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
function requestLifecycle(logger: Logger): ApolloServerPlugin<Context> {
  const listener: GraphQLRequestListener<Context> = {
    didResolveOperation: async (resolved) => admit(resolved),
    willSendResponse: async ({ contextValue, request, response }) => {
      if (response.body.kind !== 'single') return;
      const { data, errors } = response.body.singleResult;
      contextValue.prebuilt.placeInto(data);
      if (isLegacyRequestError(request.http?.headers.get('accept'), errors))
        response.http.status = 200;
    },
    didEncounterErrors: async ({ contextValue, errors }) => {
      contextValue.fieldErrors.dropRepeats(errors);
      logErrors(logger, contextValue.client.requestId, errors);
    },
  };
  return { requestDidStart: async () => listener };
}
