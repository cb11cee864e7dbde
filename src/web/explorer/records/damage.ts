import { sendOperation } from '../api/client';
import { ApiError } from '../api/error';
import type { Operation } from '../api/operation';

/**
 * Sends an operation, and returns its partial data if only damaged records made it fail. A damaged
 * record is one that fails its own hashes, or that the server cannot read whole.
 */
export async function sendDespiteDamage<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  signal: AbortSignal,
): Promise<{ data?: Data | null; isPartial: boolean }> {
  try {
    return { data: await sendOperation(operation, variables, signal), isPartial: false };
  } catch (error) {
    const body = error instanceof ApiError ? error.body : undefined;
    const isOnlyDamage = body?.errors.every(({ path = [], extensions }) => {
      const isInRecord = path.includes('node') || (path[0] === 'computation' && path.length > 1);
      // A damaged value that does not fit its GraphQL type is reported as an internal error.
      const code = extensions?.code;
      return isInRecord && (code === 'DAMAGED_RECORD' || code === 'INTERNAL_SERVER_ERROR');
    });
    if (!isOnlyDamage) throw error;
    return { data: body?.data as Data | null | undefined, isPartial: true };
  }
}
