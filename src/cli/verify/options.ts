import { type Checkpoint, parseChainHead } from '../../history/audit/checkpoint.js';
import { openCheckpoint } from '../../history/tlog/checkpoint.js';
import type { Verifier } from '../../history/tlog/keys.js';
import { quote } from '../../notation/text.js';
import { UsageError } from '../exit.js';
import { readProofFile } from '../sources.js';
import { readVerifier } from '../verifier-key.js';

export interface VerifyOptions {
  readonly file?: string;
  readonly partial?: boolean;
  readonly checkpoint?: string;
  readonly receipt?: string;
  readonly extends?: string;
  readonly proof?: string;
  readonly key?: string;
  readonly recompute?: boolean;
}

export async function verifierOf({ key }: VerifyOptions, flag: string): Promise<Verifier> {
  if (key === undefined) {
    throw new UsageError(`${flag} needs --key, the verifier key of the server that signed.`);
  }
  return readVerifier(key);
}

/** Reads --checkpoint, which is SEQUENCE:HASH or, with --key, the file of a signed checkpoint. */
export async function checkpointOf(options: VerifyOptions): Promise<Checkpoint | undefined> {
  const { checkpoint, key, file } = options;
  const [, sequence, hash = ''] = /^(\d+):(.*)$/.exec(checkpoint?.trim() ?? '') ?? [];
  const head = parseChainHead(Number(sequence), hash);

  if (key === undefined) {
    if (checkpoint === undefined || head !== undefined) return head;
    throw new UsageError(
      `--checkpoint ${quote(checkpoint)} is not a head. Give a sequence from 1, a colon, and a ` +
        'hash of 64 hex digits; or give the file of a signed checkpoint, with --key.',
    );
  }
  // An unused key is refused, or its user would think that a signature had been checked.
  if (checkpoint === undefined || head !== undefined) {
    throw new UsageError('--key is for --receipt, or for a signed checkpoint: --checkpoint FILE.');
  }
  if (checkpoint === '-' && file === '-') {
    throw new UsageError('--file and --checkpoint cannot both be standard input.');
  }
  const verifier = await readVerifier(key);
  return openCheckpoint(await readProofFile(checkpoint), verifier);
}
