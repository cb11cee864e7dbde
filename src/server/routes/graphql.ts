import { isUtf8 } from 'node:buffer';
import type { ApolloServer } from '@apollo/server';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { checkDocument } from '../../admission/document.js';
import { Context, type Services } from '../../graphql/context.js';
import { badRequest } from '../http-errors.js';
import { requestIdFor, RetryQueue } from '../idempotency-key.js';
import { withoutIdleTimeout } from '../socket.js';

export const GRAPHQL_PATHS: readonly string[] = ['/graphql', '/graphql/'];
const OPTIONAL_PARAMETERS = ['operationName', 'variables', 'extensions'];

export function registerGraphql(
  routes: FastifyInstance,
  apollo: ApolloServer<Context>,
  services: Services,
): void {
  const handle = fastifyApolloHandler(apollo, {
    context: (request) => {
      const { scope, id, headers } = request;
      const clientName = decodeHeader(headers['apollographql-client-name']);
      return Promise.resolve(
        new Context(services, scope, id, clientName, (failure) => (request.failure = failure)),
      );
    },
  });

  const retries = new RetryQueue();

  const answer = (request: FastifyRequest, reply: FastifyReply): Promise<unknown> => {
    const key = request.headers['idempotency-key'];
    if (key !== undefined) {
      request.id = requestIdFor(request.scope.caller.name, decodeHeader(key) ?? '');
      void reply.header('x-request-id', request.id);
    }
    dropEmptyParameters(request);
    checkBeforeApollo(request);
    const execute = async (): Promise<unknown> => await handle.call(routes, request, reply);
    const work = request.scope.keepOpenDuring(
      key === undefined ? execute : () => retries.run(request.id, execute),
    );
    return withoutIdleTimeout(reply, work);
  };
  // Apollo gets every method, so that it can tell a client which ones it accepts.
  for (const path of GRAPHQL_PATHS) routes.all(path, answer);
}

/** Many clients send "" for a parameter that they have no value for, which Apollo would refuse. */
function dropEmptyParameters({ method, body, raw }: FastifyRequest): void {
  if (method === 'GET') raw.url = withoutEmptyParameters(raw.url ?? '');
  else if (typeof body === 'object' && body !== null) {
    const parameters = body as Record<string, unknown>;
    for (const name of OPTIONAL_PARAMETERS) if (parameters[name] === '') parameters[name] = null;
  }
}

function withoutEmptyParameters(url: string): string {
  const start = url.indexOf('?');
  if (start < 0) return url;
  const search = new URLSearchParams(url.slice(start));
  for (const name of OPTIONAL_PARAMETERS) search.delete(name, '');
  return `${url.slice(0, start)}?${search.toString()}`;
}

interface Parameters {
  readonly query?: unknown;
  readonly extensions?: unknown;
}

/** Refuses what would overload Apollo or make it answer 500. Apollo refuses other mistakes. */
function checkBeforeApollo({ method, query: search, body }: FastifyRequest): void {
  const { query, extensions } = ((method === 'GET' ? search : body) ?? {}) as Parameters;
  if (typeof query === 'string') checkDocument(query);
  if (extensions !== undefined && !isHashStringOrAbsent(extensions)) {
    throw badRequest('extensions.persistedQuery.sha256Hash must be a string.');
  }
}

function isHashStringOrAbsent(extensions: unknown): boolean {
  try {
    const parsed: unknown = typeof extensions === 'string' ? JSON.parse(extensions) : extensions;
    const { persistedQuery } = parsed as { persistedQuery?: { sha256Hash?: unknown } | null };
    return typeof (persistedQuery?.sha256Hash ?? '') === 'string';
  } catch {
    // Apollo itself refuses extensions that cannot be parsed.
    return true;
  }
}

/** Node reads a header as Latin-1, which browsers send, but other clients send UTF-8. */
function decodeHeader(value: string | string[] | undefined): string | null {
  if (typeof value !== 'string' || value === '') return null;
  const bytes = Buffer.from(value, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : value;
}
