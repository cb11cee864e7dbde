import { HeaderMap } from '@apollo/server';
import { ApolloServerValidationErrorCode } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { LIMITS } from '../admission/limits.js';
import { ApiError, type ErrorCode, overLimit } from '../errors.js';
import { AppendRefusedError, DamageError, SigningError, StorageError } from '../history/errors.js';
import { formatInteger } from '../notation/text.js';

/** A PublicError is what a client is told. Codes outside ErrorCode mark malformed requests. */
export interface PublicError {
  readonly code: ErrorCode | (string & {});
  readonly message: string;
  readonly details?: ApiError['details'];
}

/** These statuses apply when a whole request is refused. A field's error leaves the status 200. */
const HTTP_STATUS: Record<ErrorCode, number> = {
  BAD_USER_INPUT: 400,
  LIMIT_EXCEEDED: 400,
  CANCELLED: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  IDEMPOTENCY_KEY_REUSED: 422,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  DAMAGED_RECORD: 500,
  NO_SIGNING_KEY: 501,
  OVERLOADED: 503,
  STORAGE_UNAVAILABLE: 503,
  ISSUER_UNAVAILABLE: 503,
  TIMEOUT: 504,
};

const INTERNAL: PublicError = {
  code: 'INTERNAL_SERVER_ERROR',
  message: 'Something went wrong on the server. Its log has the details, under this request id.',
};

/** Messages are shortened to this length, since graphql-js quotes a bad value whole. */
const MAX_MESSAGE_LENGTH = 600;

/** These match graphql-js's messages for a literal, value or variable that should be a square. */
const NOT_A_SQUARE = [
  /^Expected value of type "\[?SquareInput\b/,
  /Expected type "SquareInput" to be an object\.$/,
  /of type "\[?String\b\S* used in position expecting type "\[?SquareInput\b/,
];

export function toPublicError(error: unknown): PublicError {
  const cause = rootCause(error);
  if (cause instanceof ApiError) return cause;
  if (cause instanceof DamageError) {
    const { message, sequence } = cause;
    return { code: 'DAMAGED_RECORD', message, details: { sequence } };
  }
  if (cause instanceof AppendRefusedError)
    return { code: 'STORAGE_UNAVAILABLE', message: cause.message };
  if (cause instanceof StorageError) {
    return {
      code: 'STORAGE_UNAVAILABLE',
      message: 'The history is unavailable, and nothing is answered without it. Try again shortly.',
    };
  }
  if (cause instanceof SigningError) {
    return {
      code: 'NO_SIGNING_KEY',
      message:
        'This server has no key to sign with. Its operator can make one with "knightql keygen ' +
        'NAME FILE", and give that file to every server as --signing-key or KNIGHTQL_SIGNING_KEY.',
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
  const { code, message, details } = toPublicError(error);
  const { locations, path } = formatted;
  const { computationId, sequence } = details ?? {};
  const retryAfterSeconds = retryAfterOf({ code, details });
  return {
    message,
    locations,
    path,
    extensions: { code, computationId, sequence, retryAfterSeconds },
  };
}

function retryAfterOf({ code, details }: Omit<PublicError, 'message'>): number | undefined {
  return details?.retryAfterSeconds ?? (HTTP_STATUS[code as ErrorCode] === 503 ? 1 : undefined);
}

export function statusAndHeadersOf({ code, details }: PublicError): {
  status: number;
  headers: HeaderMap;
} {
  const status = HTTP_STATUS[code as ErrorCode];
  const retryAfter = retryAfterOf({ code, details });
  const headers = new HeaderMap();
  if (retryAfter !== undefined) headers.set('retry-after', String(retryAfter));
  if (status === 401) headers.set('www-authenticate', details?.challenge ?? 'Bearer');
  return { status, headers };
}

/** Wraps an error so that Apollo refuses the whole request when a plugin throws it. */
export function toRequestError(error: unknown): GraphQLError {
  // A RangeError is a stack overflow. A small body skips the depth check, so its variables can nest
  // deeply enough to cause one.
  const cause = error instanceof RangeError ? overLimit('The variables nest too deeply.') : error;
  return new GraphQLError('The request was refused.', {
    originalError: cause as Error,
    extensions: { http: statusAndHeadersOf(toPublicError(cause)) },
  });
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
    return overLimit(
      `An operation may have at most ${formatInteger(LIMITS.request.selections)} selections, ` +
        'counting those of a fragment each time that it is used.',
    );
  }
  // graphql-js sends this bare message when it gives up either following fragments or checking that
  // fields can be merged. It does not say which.
  if (message === 'Validation aborted.') {
    return overLimit(
      'The document repeats its fields or fragments too often: checking that they can be merged ' +
        'passed the limit of 500,000 steps. Select each field once, or give the repeats aliases.',
    );
  }
  const shortened = message.endsWith(' Validation aborted.')
    ? `The document has over ${LIMITS.request.validationErrors} errors. The others are left out.`
    : shortenMiddle(message) + squareHint(message);
  if (typeof extensions.code === 'string') return { code: extensions.code, message: shortened };
  // These errors are the client's, but have no code. One arises when null is sent for a variable
  // that has a default, and is used where null is not allowed.
  if (/^(Argument|Variable|Too many errors processing variables)\b/.test(message)) {
    return { code: 'BAD_USER_INPUT', message: shortened };
  }
  return path === undefined ? { code: 'BAD_REQUEST', message: shortened } : INTERNAL;
}

/** Shows how to write a square to someone who gave only its name, as in `start: "a1"`. */
function squareHint(message: string): string {
  if (!NOT_A_SQUARE.some((pattern) => pattern.test(message))) return '';
  const [, name = 'a1'] = /(?:found|invalid value) "?([a-z]{1,7}\d{1,10})\b/i.exec(message) ?? [];
  return ` Write a square as { name: "${name}" }, or give its row and col.`;
}

/** Keeps the start of a message, which names the argument, and its end, which gives the fault. */
function shortenMiddle(message: string): string {
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  const kept = MAX_MESSAGE_LENGTH / 2;
  return `${message.slice(0, kept)} … ${message.slice(-kept)}`.toWellFormed();
}
