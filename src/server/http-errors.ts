import type { FastifyError, FastifyReply } from 'fastify';
import { GraphQLError } from 'graphql';
import type { Logger } from 'pino';
import { formatError } from '../graphql/errors.js';
import { logErrors } from '../graphql/log-errors.js';
import { LIMITS } from '../service/limits.js';
import { type ErrorCode, mebibytes, overLimit } from '../service/refusal.js';

const STATUS_BY_CODE: Record<ErrorCode, number> = {
  BAD_USER_INPUT: 400,
  LIMIT_EXCEEDED: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  INTERNAL_SERVER_ERROR: 500,
  OVERLOADED: 503,
  STORAGE_UNAVAILABLE: 503,
  TIMEOUT: 504,
};

/** Answers an error from outside Apollo in the shape that Apollo's have. */
export function sendError(reply: FastifyReply, thrown: unknown, logger: Logger): void {
  const clientStatus = clientStatusOf(thrown);
  const error = clientStatus === undefined ? thrown : explainHttpError(thrown as FastifyError);
  logErrors(logger, reply.request.id, [error]);
  const formatted = formatError({}, error);
  void reply
    .code(clientStatus ?? STATUS_BY_CODE[formatted.extensions?.code as ErrorCode])
    .type('application/json')
    .header('cache-control', 'no-store')
    .send({ errors: [formatted] });
}

/** Fastify and its plugins mark a client's mistake with a 4xx `statusCode`. */
function clientStatusOf(error: unknown): number | undefined {
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  return status >= 400 && status < 500 ? status : undefined;
}

function explainHttpError({ code, message }: FastifyError): Error {
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return overLimit(`A request body may have at most ${mebibytes(LIMITS.request.bodyBytes)}.`);
  }
  const isMediaType = code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE';
  return badRequest(isMediaType ? 'Send the body as content-type: application/json.' : message);
}

export function badRequest(message: string): Error {
  const error = new GraphQLError(message, { extensions: { code: 'BAD_REQUEST' } });
  return Object.assign(error, { statusCode: 400 });
}
