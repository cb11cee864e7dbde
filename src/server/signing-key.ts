import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import { HistoryError, SigningError } from '../history/errors.js';
import { type KeySource, readOrMakeKeyFile } from '../history/proof/key-file.js';
import type { Signer } from '../history/proof/keys.js';
import type { Database } from '../history/storage/database.js';

/** The key that was `given`, or else the one beside the history, read or made when first needed. */
export function signingKeyOf(
  given: Signer | undefined,
  database: Database,
  logger: Logger,
): KeySource {
  if (given !== undefined) {
    logger.info({ verifierKey: given.verifier.encode() }, 'signing key read');
    return () => Promise.resolve(given);
  }
  const file = database.dialect.defaultKeyFile;
  if (file === undefined) return () => Promise.reject(new SigningError('No signing key is set.'));
  if (database.isNew && existsSync(file)) {
    logger.warn(
      { file },
      'a new history has the signing key of an earlier one; remove it, or their checkpoints will conflict',
    );
  }

  let loading: Promise<Signer> | undefined;
  return () =>
    (loading ??= readOrMakeKeyFile(file).then(
      ({ signer, isNew }) => {
        const line = { file, verifierKey: signer.verifier.encode() };
        logger.info(line, isNew ? 'signing key made' : 'signing key read');
        return signer;
      },
      (error: unknown) => {
        loading = undefined;
        throw error instanceof HistoryError ? new SigningError(error.message) : error;
      },
    ));
}
