// An auditor keeps a checkpoint, and later verifies that the history still agrees with it.
import { type ChainHead, isDigest } from '../format/record.js';
import type { TreeHead } from '../tlog/merkle.js';

/**
 * A checkpoint is either a record's sequence and hash, as `knightql verify` prints them, or the
 * size and root of the Merkle tree, from a checkpoint that the server signed.
 */
export type Checkpoint = ChainHead | TreeHead;

export function isSigned(checkpoint: Checkpoint): checkpoint is TreeHead {
  return 'root' in checkpoint;
}

/** Returns the sequence of the last record that the checkpoint covers. */
export function sequenceOf(checkpoint: Checkpoint): number {
  return isSigned(checkpoint) ? checkpoint.size : checkpoint.sequence;
}

/** Returns undefined unless both the sequence and the hash are well formed. */
export function parseChainHead(sequence: number, hash: string): ChainHead | undefined {
  const head = { sequence, hash: hash.toLowerCase() };
  return Number.isSafeInteger(sequence) && sequence >= 1 && isDigest(head.hash) ? head : undefined;
}
