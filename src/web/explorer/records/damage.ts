import { ApiError } from '../api/error';

/** Returns the partial data of a response that failed only on damaged records, or else rethrows. */
export function partialDataOf(error: unknown): unknown {
  const body = error instanceof ApiError ? error.body : undefined;
  const isDamage = body?.errors.every(({ path = [], extensions }) => {
    const isWithinRecord = path.includes('node') || (path[0] === 'computation' && path.length > 1);
    // A damaged value that does not fit its GraphQL type is reported as an internal error.
    const code = extensions?.code;
    return isWithinRecord && (code === 'DAMAGED_RECORD' || code === 'INTERNAL_SERVER_ERROR');
  });
  if (!isDamage) throw error;
  return body?.data;
}
