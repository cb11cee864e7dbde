// This follows RFC 6962, section 2.1, literally: MTH, PATH and PROOF recurse over the leaves.
import { createHash } from 'node:crypto';

const sha256 = (...parts: Buffer[]) => createHash('sha256').update(Buffer.concat(parts)).digest();

function largestPowerOfTwoBelow(n: number) {
  let k = 1;
  while (2 * k < n) k *= 2;
  return k;
}

/** Builds a Merkle tree over the records' hashes. Every hash, given or returned, is in hex. */
export function naiveTree(recordHashes: string[]) {
  const known = new Map<string, string>();

  function mth(start: number, end: number): string {
    const key = `${start}:${end}`;
    if (!known.has(key)) known.set(key, compute(start, end).toString('hex'));
    return known.get(key)!;
  }

  function compute(start: number, end: number) {
    if (end === start) return sha256();
    if (end - start === 1) return sha256(Buffer.of(0), Buffer.from(recordHashes[start]!, 'hex'));
    const middle = start + largestPowerOfTwoBelow(end - start);
    return sha256(Buffer.of(1), Buffer.from(mth(start, middle) + mth(middle, end), 'hex'));
  }

  function path(m: number, start: number, end: number): string[] {
    if (end - start === 1) return [];
    const middle = start + largestPowerOfTwoBelow(end - start);
    return m < middle
      ? [...path(m, start, middle), mth(middle, end)]
      : [...path(m, middle, end), mth(start, middle)];
  }

  function subproof(m: number, start: number, end: number, isWhole: boolean): string[] {
    if (m === end) return isWhole ? [] : [mth(start, end)];
    const middle = start + largestPowerOfTwoBelow(end - start);
    return m <= middle
      ? [...subproof(m, start, middle, isWhole), mth(middle, end)]
      : [...subproof(m, middle, end, false), mth(start, middle)];
  }

  return {
    hash: mth,
    head: (size: number) => ({ size, root: mth(0, size) }),
    inclusion: (index: number, size: number) => path(index, 0, size),
    consistency: (from: number, to: number) => subproof(from, 0, to, true),
  };
}
