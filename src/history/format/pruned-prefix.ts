// What stands in the place of the records that were pruned.
import { sha256 } from '../platform.js';
import { type Hash, subtreesOf } from '../tlog/merkle.js';
import { canonicalJson } from './canonical-json.js';
import { GENESIS, isDigest, MAX_SEQUENCE } from './record.js';

export interface PrunedPrefix {
  /** Of the last record that was pruned, and so how many were. */
  readonly sequence: number;
  readonly hash: string;
  /** Of the full subtrees that cover the pruned records, largest first. */
  readonly roots: readonly Hash[];
  /** Of the other three, which no record's hash covers. */
  readonly checksum: string;
}

export function makePrunedPrefix({
  sequence,
  hash,
  roots,
}: Omit<PrunedPrefix, 'checksum'>): PrunedPrefix {
  return { sequence, hash, roots, checksum: sha256(canonicalJson({ sequence, hash, roots })) };
}

/** The base of a history that was never pruned. */
export const NOTHING_PRUNED: PrunedPrefix = makePrunedPrefix({ ...GENESIS, roots: [] });

export function isValidPrefix(base: PrunedPrefix): boolean {
  if (base === NOTHING_PRUNED) return true;
  return (
    Number.isInteger(base.sequence) &&
    base.sequence > 0 &&
    base.sequence <= MAX_SEQUENCE &&
    Array.isArray(base.roots) &&
    [base.hash, ...(base.roots as unknown[])].every(isDigest) &&
    base.roots.length === subtreesOf({ start: 0, end: base.sequence }).length &&
    base.checksum === makePrunedPrefix(base).checksum
  );
}

export function makePrefixLine(base: PrunedPrefix): string {
  return canonicalJson({ base: { ...base } });
}
