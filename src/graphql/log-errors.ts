import type { Logger } from 'pino';
import { SigningError, StorageError } from '../history/errors.js';
import { rootCause, toPublicError } from './errors.js';

export interface LogContext {
  readonly requestId?: string;
  readonly caller?: string | null | undefined;
}

/** Logs one line for each code among a request's errors. It skips those recorded in the history. */
export function logErrors(logger: Logger, request: LogContext, errors: readonly unknown[]): void {
  const logged = new Set<string>();
  for (const error of errors) {
    const { code, message, details } = toPublicError(error);
    if (details?.computationId !== undefined || logged.has(code)) continue;
    logged.add(code);

    const line = { requestId: request.requestId, caller: request.caller ?? undefined, code };
    const cause = rootCause(error);
    if (cause instanceof StorageError) {
      logger.error({ ...line, reason: cause.message, err: cause.cause }, 'storage failed');
    } else if (cause instanceof SigningError) {
      logger.error({ ...line, reason: cause.message }, 'signing failed');
    } else if (code === 'DAMAGED_RECORD') {
      logger.error({ ...line, reason: message }, 'history damaged');
    } else if (code === 'INTERNAL_SERVER_ERROR') {
      logger.error({ ...line, err: cause }, 'request failed');
    } else {
      logger.info({ ...line, reason: message }, 'request refused');
    }
  }
}
