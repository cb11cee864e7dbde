// These are RFC 6962's proofs of inclusion (a leaf is in a Merkle tree) and of consistency (a tree
// extends an older one). Each lists the hashes of certain nodes, from the bottom up. The leaf's
// index and the sizes alone determine which nodes, so the prover and the checker share that code.
import { childrenOf, type Hash, nodeHash, type Span, type TreeHead } from './merkle.js';

export function inclusionSpans(index: number, size: number): Span[] {
  return descend(size, index, ({ start, end }) => end - start === 1).siblings;
}

export function provesInclusion(
  proof: readonly Hash[],
  leaf: Hash,
  index: number,
  { size, root }: TreeHead,
): boolean {
  if (index >= size) return false;
  const spans = inclusionSpans(index, size);
  if (proof.length !== spans.length) return false;
  const computed = proof.reduce(
    (hash, sibling, step) =>
      (spans[step] as Span).start < index ? nodeHash(sibling, hash) : nodeHash(hash, sibling),
    leaf,
  );
  return computed === root;
}

/** Returns the nodes that prove that the tree of size `to` extends that of size `from`. */
export function consistencySpans(from: number, to: number): Span[] {
  if (from === 0) return [];
  const { node, siblings } = descend(to, from - 1, ({ end }) => end === from);
  // A node that starts at 0 is the older tree itself, whose root the checker has.
  return node.start === 0 ? siblings : [node, ...siblings];
}

export function provesConsistency(
  proof: readonly Hash[],
  older: TreeHead,
  newer: TreeHead,
): boolean {
  if (older.size > newer.size) return false;
  const spans = consistencySpans(older.size, newer.size);
  if (proof.length !== spans.length) return false;
  // Every tree begins with the empty one.
  if (older.size === 0) return true;

  // Both roots are rebuilt from the bottom up. A node that ends where the older tree does is the
  // starting point. A node to its right is only in the newer tree, and one to its left is in both.
  let [olderRoot, newerRoot] = [older.root, older.root];
  for (const [step, { end }] of spans.entries()) {
    const hash = proof[step] as Hash;
    if (end === older.size) olderRoot = newerRoot = hash;
    else if (end > older.size) newerRoot = nodeHash(newerRoot, hash);
    else [olderRoot, newerRoot] = [nodeHash(hash, olderRoot), nodeHash(hash, newerRoot)];
  }
  return olderRoot === older.root && newerRoot === newer.root;
}

/** Descends towards leaf `index`. Returns the last node, and the siblings passed, lowest first. */
function descend(
  size: number,
  index: number,
  stopsAt: (node: Span) => boolean,
): { node: Span; siblings: Span[] } {
  const siblings: Span[] = [];
  let node: Span = { start: 0, end: size };
  while (!stopsAt(node)) {
    const [left, right] = childrenOf(node);
    node = index < left.end ? left : right;
    siblings.unshift(node === left ? right : left);
  }
  return { node, siblings };
}
