// These are RFC 6962's two proofs. Each lists the hashes of certain nodes, from the bottom up. The
// sizes alone determine those nodes, so the prover and the checker use the same list.
import { childrenOf, type Hash, nodeHash, type Span, type TreeHead } from './merkle.js';

/** Returns the nodes that prove that leaf `index` is in the tree of `size`. */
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

  let [olderRoot, newerRoot] = [older.root, older.root];
  for (const [step, { end }] of spans.entries()) {
    const hash = proof[step] as Hash;
    if (end === older.size) olderRoot = newerRoot = hash;
    else if (end > older.size) newerRoot = nodeHash(newerRoot, hash);
    else [olderRoot, newerRoot] = [nodeHash(hash, olderRoot), nodeHash(hash, newerRoot)];
  }
  return olderRoot === older.root && newerRoot === newer.root;
}

/** Walks from the root towards a leaf. Returns the last node, and the siblings lowest first. */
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
