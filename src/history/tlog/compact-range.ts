import { type Hash, joinSubtrees, nodeHash, type TreeNode } from './merkle.js';

/**
 * The database stores only every eighth level of the Merkle tree. A tile is the 256 leaves, or
 * stored nodes, that lie directly under one stored node.
 */
export const TILE_HEIGHT = 8;
export const TILE_WIDTH = 2 ** TILE_HEIGHT;
export const STORED_HEIGHTS = [1, 2, 3].map((level) => level * TILE_HEIGHT);

/**
 * A compact range keeps only the roots of a Merkle tree's largest full subtrees, one for each 1 in
 * its size in binary. That is enough to append leaves and to compute the root.
 */
export class CompactRange {
  private readonly stack: Hash[];

  constructor(
    private size = 0,
    roots: readonly Hash[] = [],
  ) {
    this.stack = [...roots];
  }

  /** Returns the roots with the largest subtree first. */
  get roots(): Hash[] {
    return [...this.stack];
  }

  get root(): Hash {
    return joinSubtrees(this.stack);
  }

  /** Adds a leaf, and returns the nodes that it completes at the stored heights. */
  append(leaf: Hash): readonly TreeNode[] {
    const completed: TreeNode[] = [];
    let hash = leaf;
    // Subtrees of equal height are merged, as the carries are when 1 is added to a binary number.
    for (let position = this.size++, height = 0; position % 2 === 1;) {
      hash = nodeHash(this.stack.pop() as Hash, hash);
      position = (position - 1) / 2;
      if (++height % TILE_HEIGHT === 0) completed.push({ height, position, hash });
    }
    this.stack.push(hash);
    return completed;
  }
}
