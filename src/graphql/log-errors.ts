import type { Logger } from 'pino';
import { StorageError } from '../history/errors.js';
import { rootCause, toPublicError } from './errors.js';

/** One line for each code among a request's errors, leaving out those that the history holds. */
export function logErrors(
  logger: Logger,
  requestId: string | undefined,
  errors: readonly unknown[],
): void {
  const logged = new Set<string>();
  for (const error of errors) {
    const { code, message, computationId } = toPublicError(error);
    if (computationId !== undefined || logged.has(code)) continue;
    logged.add(code);

    const cause = rootCause(error);
    if (cause instanceof StorageError) {
      logger.error({ requestId, code, reason: cause.message }, 'storage failed');
    } else if (code === 'INTERNAL_SERVER_ERROR') {
      logger.error({ requestId, code, err: cause }, 'request failed');
    } else {
      logger.info({ requestId, code, reason: message }, 'request refused');
    }
  }
}
