import { type ChainHead, isDigest } from '../format/record.js';
import type { TreeHead } from '../tlog/merkle.js';

/** An auditor saves a checkpoint: a head that `verify` printed, or one that the server signed. */
export type Checkpoint = ChainHead | TreeHead;

export function isSigned(checkpoint: Checkpoint): checkpoint is TreeHead {
  return 'root' in checkpoint;
}

/** Returns the sequence of the last record that the checkpoint covers. */
export function sequenceOf(checkpoint: Checkpoint): number {
  return isSigned(checkpoint) ? checkpoint.size : checkpoint.sequence;
}

export function parseChainHead(sequence: number, hash: string): ChainHead | undefined {
  const head = { sequence, hash: hash.toLowerCase() };
  return Number.isSafeInteger(sequence) && sequence >= 1 && isDigest(head.hash) ? head : undefined;
}
