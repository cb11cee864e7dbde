import {
  CombinedGraphQLErrors,
  type ErrorLike,
  ServerError,
  ServerParseError,
} from '@apollo/client';
import * as z from 'zod/mini';

export interface Problem {
  readonly code?: string;
  readonly message: string;
}

const ErrorBody = z.object({
  errors: z.array(z.object({ message: z.string(), extensions: z.object({ code: z.string() }) })),
});

/** The server's own words where there are any. */
export function problemOf(error: ErrorLike): Problem {
  if (CombinedGraphQLErrors.is(error)) return firstError(error) ?? { message: error.message };
  if (ServerError.is(error)) {
    const message = `The server answered with status ${error.statusCode}.`;
    return problemInBody(error.bodyText) ?? { message };
  }
  if (ServerParseError.is(error)) return { message: 'The server’s answer cannot be read.' };
  if (error.name === 'TypeError') return { message: 'The server cannot be reached.' };
  return { message: error.message };
}

function problemInBody(text: string): Problem | undefined {
  try {
    return firstError(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function firstError(body: unknown): Problem | undefined {
  const first = ErrorBody.safeParse(body).data?.errors[0];
  if (first === undefined) return undefined;
  const { code } = first.extensions;
  // The server's words are about a header, which is the page's business.
  const message =
    code === 'UNAUTHENTICATED' ? 'This server needs an API key. Choose Enter key.' : first.message;
  return { code, message };
}
