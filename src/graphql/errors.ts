import { ApolloServerValidationErrorCode } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { StorageError } from '../history/errors.js';
import { LIMITS } from '../service/limits.js';
import { grouped, type ErrorCode, Refusal } from '../service/refusal.js';

/** What a client is told of an error. Codes beyond ours are Apollo's, for a malformed request. */
export interface PublicError {
  readonly code: ErrorCode | (string & {});
  readonly message: string;
  readonly computationId?: string | undefined;
}

const INTERNAL: PublicError = {
  code: 'INTERNAL_SERVER_ERROR',
  message: 'Something went wrong on the server. Its log has the details, under this request id.',
};

/** graphql-js quotes a bad value whole. */
const MAX_MESSAGE_LENGTH = 600;

/** The one place that decides what leaves the server. What it does not recognise stays inside. */
export function toPublicError(error: unknown): PublicError {
  const cause = rootCause(error);
  if (cause instanceof Refusal) return cause;
  if (cause instanceof StorageError) {
    return {
      code: 'STORAGE_UNAVAILABLE',
      message: 'The history is unavailable, and nothing is answered without it. Try again shortly.',
    };
  }
  return error instanceof GraphQLError && cause instanceof GraphQLError
    ? explainGraphqlError(error)
    : INTERNAL;
}

export function formatError(
  formatted: Partial<GraphQLFormattedError>,
  error: unknown,
): GraphQLFormattedError {
  const { code, message, computationId } = toPublicError(error);
  const { locations, path } = formatted;
  return { message, locations, path, extensions: { code, computationId } };
}

export function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError
    ? rootCause(error.originalError)
    : error;
}

function explainGraphqlError({ message, extensions, path }: GraphQLError): PublicError {
  if (
    extensions.validationErrorCode ===
    ApolloServerValidationErrorCode.MAX_RECURSIVE_SELECTIONS_EXCEEDED
  ) {
    return {
      code: 'LIMIT_EXCEEDED',
      message: `An operation may have at most ${grouped(LIMITS.request.selections)} selections, fragments written out.`,
    };
  }
  const short = shortenMiddle(message);
  if (typeof extensions.code === 'string') return { code: extensions.code, message: short };
  // graphql-js gives no code when a variable with a default is sent as null, where null won't do.
  if (/^(Argument|Variable|Too many errors processing variables)\b/.test(message)) {
    return { code: 'BAD_USER_INPUT', message: short };
  }
  return path === undefined ? { code: 'BAD_REQUEST', message: short } : INTERNAL;
}

/** The start of such a message names the argument, and its end says what is wrong. */
function shortenMiddle(message: string): string {
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  const kept = MAX_MESSAGE_LENGTH / 2;
  return `${message.slice(0, kept)} … ${message.slice(-kept)}`.toWellFormed();
}
