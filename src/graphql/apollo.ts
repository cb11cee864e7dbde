import { ApolloServer } from '@apollo/server';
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
import type { Context } from './context.js';
import { formatError } from './errors.js';
import { requestPlugin } from './plugin.js';
import { createSchema } from './schema.js';

const DOCUMENT_CACHE_CHARACTERS = 320_000;

/** Every option of Apollo's whose default depends on NODE_ENV is set here. */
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
    // Few errors are collected, since each may quote a whole argument before it is shortened.
    validationOptions: { maxErrors: LIMITS.request.validationErrors },
    executionOptions: { maxCoercionErrors: 1 },
    // Cached documents are sized by their text, since Apollo's own measure leaves out comments.
    documentStore: new InMemoryLRUCache<DocumentNode>({
      max: 1000,
      maxSize: DOCUMENT_CACHE_CHARACTERS,
      sizeCalculation: ({ loc }) => loc?.source.body.length ?? 1,
    }),
    plugins: [
      // Cache control would wrap every field, and nothing is ever cached.
      ApolloServerPluginCacheControlDisabled(),
      // Apollo's landing page loads from a CDN. The server has a playground of its own.
      ApolloServerPluginLandingPageDisabled(),
      // An APOLLO_KEY meant for another program must not send our users' queries anywhere.
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      requestPlugin(logger, rateLimit),
    ],
  });
}
