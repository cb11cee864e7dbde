import { ApiError } from '../api/error';

/** Returns the partial data of a response that failed only on damaged records, or else rethrows. */
export function partialDataOf(error: unknown): unknown {
  const body = error instanceof ApiError ? error.body : undefined;
  const isDamage = body?.errors.every(
    ({ path = [], extensions }) =>
      (extensions?.code === 'DAMAGED_RECORD' || extensions?.code === 'INTERNAL_SERVER_ERROR') &&
      (path.includes('node') || (path[0] === 'computation' && path.length > 1)),
  );
  if (!isDamage) throw error;
  return body?.data;
}
