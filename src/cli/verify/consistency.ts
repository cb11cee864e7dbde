import { ProofError } from '../../history/errors.js';
import { openCheckpoint } from '../../history/tlog/checkpoint.js';
import { parseHash } from '../../history/tlog/encoding.js';
import type { Hash } from '../../history/tlog/merkle.js';
import { provesConsistency } from '../../history/tlog/proofs.js';
import { UsageError } from '../exit.js';
import { readProofFile } from '../sources.js';
import { verifierOf, type VerifyOptions } from './options.js';

export async function verifyConsistency(options: VerifyOptions): Promise<void> {
  const { checkpoint: newerPath, extends: olderPath, proof: proofPath } = options;
  if (newerPath === undefined || olderPath === undefined || proofPath === undefined) {
    throw new UsageError('Give all three: --checkpoint NEWER --extends OLDER --proof FILE.');
  }
  const verifier = await verifierOf(options, '--extends');
  const newer = openCheckpoint(await readProofFile(newerPath), verifier);
  const older = openCheckpoint(await readProofFile(olderPath), verifier);
  if (newer.size < older.size) {
    throw new ProofError(
      `The history was shortened from ${older.size} to ${newer.size} records, unless the two ` +
        'checkpoints were given the wrong way round.',
    );
  }
  if (!provesConsistency(parseProof(await readProofFile(proofPath)), older, newer)) {
    throw new ProofError(
      `The checkpoint of size ${newer.size} is not shown to extend that of size ${older.size}. ` +
        'The history was rewritten, unless the proof is for other sizes.',
    );
  }
  process.stdout.write(
    `Consistent: the checkpoint of size ${newer.size} extends that of size ${older.size}.\n`,
  );
}

/** A proof has one hash on each line, or is a JSON list of hashes. */
function parseProof(lines: readonly string[]): Hash[] {
  const words = lines.flatMap((line) => line.match(/[^\s",[\]]+/g) ?? []);
  if (words.join() === 'null') {
    throw new ProofError(
      'The server gave no proof, and its reply says why. If the older checkpoint is of pruned ' +
        'records, check it against the archive.',
    );
  }
  const hashes = words.map(parseHash);
  if (hashes.every((hash) => hash !== undefined)) return hashes;
  throw new ProofError('The proof is malformed: it must hold hashes in base64, and nothing else.');
}
