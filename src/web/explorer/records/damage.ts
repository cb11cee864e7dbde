import { ApiError } from '../api/error';

/**
 * A damaged record is one that fails its own hashes, or that the server cannot read whole. If only
 * such records caused this error, this returns the response's partial data. Otherwise it rethrows.
 */
export function partialDataOf(error: unknown): unknown {
  const body = error instanceof ApiError ? error.body : undefined;
  const isOnlyDamage = body?.errors.every(({ path = [], extensions }) => {
    const isWithinRecord = path.includes('node') || (path[0] === 'computation' && path.length > 1);
    // A damaged value that does not fit its GraphQL type is reported as an internal error.
    const code = extensions?.code;
    return isWithinRecord && (code === 'DAMAGED_RECORD' || code === 'INTERNAL_SERVER_ERROR');
  });
  if (!isOnlyDamage) throw error;
  return body?.data;
}
