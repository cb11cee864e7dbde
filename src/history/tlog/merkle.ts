// This is the Merkle tree of RFC 6962, section 2.1. Leaf i, from 0, is the hash of record i + 1.
import { sha256 } from '../platform.js';

/** A hash is SHA-256 in lower-case hex. */
export type Hash = string;

/** A tree head is the number of leaves and the root hash. */
export interface TreeHead {
  readonly size: number;
  readonly root: Hash;
}

/** A span names a node by its leaves, from `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A full subtree has 2^height leaves. `position` is its index in its level, from the left. */
export interface Subtree {
  readonly height: number;
  readonly position: number;
}

export interface TreeNode extends Subtree {
  readonly hash: Hash;
}

// The first byte tells a leaf from a node, so that neither can pass for the other.
export function leafHash(recordHash: Hash): Hash {
  return sha256(`00${recordHash}`, 'hex');
}

export function nodeHash(left: Hash, right: Hash): Hash {
  return sha256(`01${left}${right}`, 'hex');
}

export function spanOf({ height, position }: Subtree): Span {
  return { start: position * 2 ** height, end: (position + 1) * 2 ** height };
}

/** Returns the full subtrees that make up a node, from left to right, and so largest first. */
export function subtreesOf({ start, end }: Span): Subtree[] {
  if (start === end) return [];
  const height = floorLog2(end - start);
  const rest = subtreesOf({ start: start + 2 ** height, end });
  return [{ height, position: start / 2 ** height }, ...rest];
}

/** Computes a node's hash from the hashes of its `subtreesOf`. */
export function joinSubtrees(hashes: readonly Hash[]): Hash {
  return hashes.length === 0
    ? sha256('')
    : hashes.reduceRight((right, left) => nodeHash(left, right));
}

/** A node's left child is the largest full subtree that leaves something for the right. */
export function childrenOf({ start, end }: Span): [left: Span, right: Span] {
  const middle = start + 2 ** floorLog2(end - start - 1);
  return [
    { start, end: middle },
    { start: middle, end },
  ];
}

/** This is exact up to 2^32 - 1, which is enough: a history holds at most 2^31 - 1 records. */
function floorLog2(count: number): number {
  return 31 - Math.clz32(count);
}
