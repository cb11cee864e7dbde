// Pruning deletes the oldest records. A pruned prefix keeps the few hashes of them that are needed
// to verify the rest and to extend the Merkle tree. Storage and exports call it the "base".
import { sha256 } from '../platform.js';
import { type Hash, subtreesOf } from '../tlog/merkle.js';
import { canonicalJson } from './canonical-json.js';
import { GENESIS, isDigest, MAX_SEQUENCE } from './record.js';

export interface PrunedPrefix {
  /** The sequence and the hash are those of the last pruned record. */
  readonly sequence: number;
  readonly hash: string;
  /** These are the roots of the full subtrees that cover the pruned records, largest first. */
  readonly roots: readonly Hash[];
  /** This protects the other three fields, since no record's hash covers them. */
  readonly checksum: string;
}

export function makePrunedPrefix({
  sequence,
  hash,
  roots,
}: Omit<PrunedPrefix, 'checksum'>): PrunedPrefix {
  return { sequence, hash, roots, checksum: sha256(canonicalJson({ sequence, hash, roots })) };
}

export const NOTHING_PRUNED: PrunedPrefix = makePrunedPrefix({ ...GENESIS, roots: [] });

export function isValidPrefix(prefix: PrunedPrefix): boolean {
  if (prefix === NOTHING_PRUNED) return true;
  return (
    Number.isInteger(prefix.sequence) &&
    prefix.sequence > 0 &&
    prefix.sequence <= MAX_SEQUENCE &&
    Array.isArray(prefix.roots) &&
    [prefix.hash, ...(prefix.roots as unknown[])].every(isDigest) &&
    prefix.roots.length === subtreesOf({ start: 0, end: prefix.sequence }).length &&
    prefix.checksum === makePrunedPrefix(prefix).checksum
  );
}

export function makePrefixLine(prefix: PrunedPrefix): string {
  return canonicalJson({ base: { ...prefix } });
}
