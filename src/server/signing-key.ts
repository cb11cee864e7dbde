import { existsSync, realpathSync } from 'node:fs';
import type { Logger } from 'pino';
import { HistoryError, SigningError } from '../history/errors.js';
import { type KeySource, readOrMakeKeyFile } from '../history/signing/key-file.js';
import type { HistoryStore } from '../history/store/store.js';
import type { Signer } from '../history/tlog/keys.js';

/** Without a `given` key, a SQLite history uses a file beside it, made when first needed. */
export function createKeySource(
  given: Signer | undefined,
  store: HistoryStore,
  logger: Logger,
): KeySource {
  if (given !== undefined) {
    logger.info({ verifierKey: given.verifier.encode() }, 'signing key read');
    return () => Promise.resolve(given);
  }
  if (store.file === undefined)
    return () => Promise.reject(new SigningError('No signing key is set.'));
  // The key file goes beside the target of a symbolic link, as SQLite's own files do.
  const file = `${realpathSync(store.file)}.key`;
  if (store.isNew && existsSync(file)) {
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
