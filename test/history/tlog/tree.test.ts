import { describe, expect, it } from 'vitest';
import { sha256 } from '../../../src/history/platform.js';
import { leafHash } from '../../../src/history/tlog/merkle.js';
import { provesConsistency, provesInclusion } from '../../../src/history/tlog/proofs.js';
import { newDatabase, openTestStore } from '../../support/database.js';
import { appenderFor } from '../../support/pending-records.js';
import { hashesOf, linesOf } from '../../support/histories.js';
import { naiveTree } from '../../support/oracles/merkle.js';
import { openTree, storedNodes, wrongProofs } from '../../support/trees.js';

const HASHES = hashesOf(linesOf(70));
const naive = naiveTree(HASHES);

describe('the stored tree', () => {
  it.each([0, 301])(
    'gives the root and both proofs of the naive tree around its stored nodes, after %i pruned',
    async (pruned) => {
      expect(await wrongProofs(pruned, [255, 256, 257, 301, 512, 520])).toEqual([]);
    },
  );

  it('grows with the commits of several writers, whatever their batches', async () => {
    const location = await newDatabase();
    const store = await openTestStore(location);
    const writers = [appenderFor(store), appenderFor(store)];
    const hashes: string[] = [];
    for (const [turn, count] of [255, 1, 1, 800, 7].entries()) {
      const rows = await Promise.all(Array.from({ length: count }, () => writers[turn % 2]!()));
      for (const { sequence, hash } of rows) hashes[sequence - 1] = hash;
      const nodes = await storedNodes(location);
      expect(nodes).toHaveLength(Math.floor(hashes.length / 256));
    }
    const { hashesAt } = await openTree(store);
    expect(await hashesAt([{ start: 0, end: 1064 }])).toBe(naiveTree(hashes).hash(0, 1064));
  });
});

describe('the checks of a proof', () => {
  const other = sha256('another');
  /** Returns wrong proofs: with each hash replaced in turn, the last dropped, or one added. */
  const alterations = (proof: string[]) => [
    ...proof.map((_, at) => proof.with(at, other)),
    ...(proof.length > 0 ? [proof.slice(0, -1)] : []),
    [...proof, other],
  ];
  const pairs = Array.from({ length: 70 }, (_, size) =>
    Array.from({ length: size }, (_, at) => [at, size] as const),
  ).flat();

  it('accept each inclusion proof of the naive tree, and no altered one', () => {
    const wrong = pairs.filter(([index, size]) => {
      const [proof, head] = [naive.inclusion(index, size), naive.head(size)];
      const leaf = leafHash(HASHES[index]!);
      return (
        !provesInclusion(proof, leaf, index, head) ||
        alterations(proof).some((altered) => provesInclusion(altered, leaf, index, head)) ||
        provesInclusion(proof, other, index, head) ||
        provesInclusion(proof, leaf, index + 1, head) ||
        provesInclusion(proof, leaf, index, { size, root: other })
      );
    });
    expect(wrong).toEqual([]);
  });

  it('accept each consistency proof of the naive tree, and no altered one', () => {
    const wrong = pairs.filter(([index, size]) => {
      const [older, newer] = [naive.head(index + 1), naive.head(size)];
      const proof = naive.consistency(older.size, size);
      return (
        !provesConsistency(proof, older, newer) ||
        alterations(proof).some((altered) => provesConsistency(altered, older, newer)) ||
        provesConsistency(proof, { ...older, root: other }, newer) ||
        provesConsistency(proof, older, { ...newer, root: other }) ||
        (older.size < size && provesConsistency(proof, newer, older))
      );
    });
    expect(wrong).toEqual([]);
  });
});
