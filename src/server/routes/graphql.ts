import { isUtf8 } from 'node:buffer';
import type { ApolloServer } from '@apollo/server';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Client, Context, type Services } from '../../graphql/context.js';
import { checkDocument } from '../../graphql/limits/document.js';
import { keepingOpen, whenAbandoned } from '../connection.js';
import { badRequest } from '../http-errors.js';

export function registerGraphql(
  scope: FastifyInstance,
  apollo: ApolloServer<Context>,
  services: Services,
): void {
  const handle = fastifyApolloHandler(apollo, {
    context: (request, reply) => Promise.resolve(new Context(services, clientOf(request, reply))),
  });

  // Every method, so that Apollo can tell a client which ones it takes.
  scope.all('/graphql', (request, reply) => {
    checkBeforeApollo(request);
    const work = request.ticket.during(
      () => handle.call(scope, request, reply) as Promise<unknown>,
    );
    return keepingOpen(reply, work);
  });
}

interface Parameters {
  readonly query?: unknown;
  readonly extensions?: unknown;
}

/** What Apollo would take for its own fault. All else that is malformed it refuses by itself. */
function checkBeforeApollo({ method, query: search, body }: FastifyRequest): void {
  const { query, extensions } = ((method === 'GET' ? search : body) ?? {}) as Parameters;
  if (typeof query === 'string') checkDocument(query);
  if (extensions !== undefined && !hasTextForHash(extensions)) {
    throw badRequest('extensions.persistedQuery.sha256Hash must be a string.');
  }
}

function hasTextForHash(extensions: unknown): boolean {
  try {
    const parsed: unknown = typeof extensions === 'string' ? JSON.parse(extensions) : extensions;
    const { persistedQuery } = parsed as { persistedQuery?: { sha256Hash?: unknown } | null };
    return typeof (persistedQuery?.sha256Hash ?? '') === 'string';
  } catch {
    return true;
  }
}

function clientOf(request: FastifyRequest, reply: FastifyReply): Client {
  return {
    requestId: request.id,
    clientName: decodeHeader(request.headers['apollographql-client-name']),
    caller: request.caller,
    ticket: request.ticket,
    abandoned: () => whenAbandoned(request, reply),
  };
}

/** Node reads a header as Latin-1, which is what browsers send. Other clients send UTF-8. */
function decodeHeader(value: string | string[] | undefined): string | null {
  if (typeof value !== 'string' || value === '') return null;
  const bytes = Buffer.from(value, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : value;
}
