import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { HistoryError, reasonOf } from '../errors.js';
import { withNewFile } from '../new-file.js';
import { randomHex } from '../platform.js';
import { PRIVATE_PREFIX, Signer } from '../tlog/keys.js';

/** Gives the server's signing key, or rejects with a SigningError if there is none. */
export type KeySource = () => Promise<Signer>;

export async function readKeyFile(path: string): Promise<Signer> {
  // The secret itself may have been given in place of its file, and must not be quoted.
  if (path.includes(PRIVATE_PREFIX)) {
    throw new HistoryError("Give the name of the signing key's file, not the key itself.");
  }
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    throw new HistoryError(`Cannot read the signing key ${path}: ${reasonOf(error)}.`);
  });
  const signer = Signer.parse(text.trim());
  if (signer !== undefined) return signer;
  throw new HistoryError(
    `${path} is not a signing key, which is one line that starts with ${PRIVATE_PREFIX}. ` +
      'Make one with "knightql keygen".',
  );
}

export async function writeKeyFile(path: string, signer: Signer): Promise<void> {
  await withNewFile(path, async (file) => {
    await writeFile(file.unfinished, `${signer.encode()}\n`);
    await file.publish();
  });
}

export async function readOrMakeKeyFile(path: string): Promise<{ signer: Signer; isNew: boolean }> {
  const isNew = !existsSync(path);
  if (isNew) {
    // The key's name is random, since it also names the history in checkpoints and must be unique.
    const signer = new Signer(`knightql/${randomHex(8)}`);
    await writeKeyFile(path, signer).catch((error: unknown) => {
      // Another server on this history may have created the key first, and then that one is used.
      if (!existsSync(path)) throw error;
    });
  }
  return { signer: await readKeyFile(path), isNew };
}
