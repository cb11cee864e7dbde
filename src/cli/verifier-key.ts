import { createReadStream, existsSync } from 'node:fs';
import { reasonOf } from '../history/errors.js';
import { readText } from '../history/format/read-lines.js';
import { PRIVATE_PREFIX, Verifier } from '../history/tlog/keys.js';
import { quote } from '../notation/text.js';
import { UsageError } from './exit.js';

export const KEY_HELP = "the server's verifier (public) key, or a file that holds it";

/** Reads the value of --key, which is a verifier key or the path of a file that holds one. */
export async function readVerifier(key: string): Promise<Verifier> {
  const isFile = Verifier.parse(key.trim()) === undefined && existsSync(key);
  const text = isFile
    ? await readText(createReadStream(key)).catch((error: unknown) => {
        throw new UsageError(`Cannot read ${key}: ${reasonOf(error)}.`);
      })
    : key;
  const verifier = Verifier.parse(text.trim());
  if (verifier !== undefined) return verifier;
  throw new UsageError(
    text.includes(PRIVATE_PREFIX)
      ? '--key is a signing key, which is secret. Give its verifier key, from signedCheckpoint.'
      : `--key ${quote(key)} is not a verifier key, nor a file that holds one and nothing else. ` +
          "A key is name+id+key, as the server's signedCheckpoint gives it.",
  );
}
