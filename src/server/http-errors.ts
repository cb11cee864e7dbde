import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import Negotiator from 'negotiator';
import type { Logger } from 'pino';
import { LIMITS } from '../admission/limits.js';
import { ApiError, overLimit } from '../errors.js';
import { formatError, statusAndHeadersOf, toPublicError } from '../graphql/errors.js';
import { logErrors } from '../graphql/log-errors.js';
import { formatMebibytes } from '../notation/text.js';

const JSON_TYPE = 'application/json; charset=utf-8';
/** This is Apollo's own order. Apollo Client reads a refusal's errors only in the second type. */
const MEDIA_TYPES = [JSON_TYPE, 'application/graphql-response+json; charset=utf-8'];

/** Sends an error that arose outside Apollo, in the format and media type that Apollo uses. */
export function sendError(reply: FastifyReply, thrown: unknown, logger: Logger): void {
  const clientStatus = thrown instanceof ApiError ? undefined : clientStatusOf(thrown);
  const error = clientStatus === undefined ? thrown : explainHttpError(thrown as FastifyError);
  logRequestError(logger, reply.request, error);
  const { status, headers } = statusAndHeadersOf(toPublicError(error));
  discardBody(reply);
  // A download may fail after setting these headers, which would be wrong for an error.
  for (const name of ['content-disposition', 'content-encoding']) {
    reply.raw.removeHeader(name);
    void reply.removeHeader(name);
  }
  void reply
    .code(clientStatus ?? status)
    .headers(Object.fromEntries(headers))
    .type(new Negotiator(reply.request).mediaType(MEDIA_TYPES) ?? JSON_TYPE)
    .header('cache-control', 'no-store')
    .send({ errors: [formatError({}, error)] });
}

export function logRequestError(
  logger: Logger,
  { id, caller }: FastifyRequest,
  error: unknown,
): void {
  logErrors(logger, { requestId: id, caller: caller?.name }, [error]);
}

/**
 * Reads and drops the rest of a refused body, until the request times out. Fastify would close the
 * connection instead, and a client that is still sending would often see a reset, not the error.
 */
function discardBody(reply: FastifyReply): void {
  const { raw } = reply.request;
  if (raw.complete) return;
  raw.unpipe().resume();
  void reply.removeHeader('connection');
}

/** Fastify and its plugins mark a client's mistake with a 4xx `statusCode`. */
function clientStatusOf(error: unknown): number | undefined {
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  return status >= 400 && status < 500 ? status : undefined;
}

function explainHttpError({ code, message }: FastifyError): Error {
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return overLimit(`A request body may have at most ${formatMebibytes(LIMITS.body.bytes)}.`);
  }
  const isMediaType = code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE';
  return badRequest(isMediaType ? 'Send the body as content-type: application/json.' : message);
}

export function badRequest(message: string, statusCode = 400): Error {
  const error = new GraphQLError(message, { extensions: { code: 'BAD_REQUEST' } });
  return Object.assign(error, { statusCode });
}
