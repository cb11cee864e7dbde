import { type Hash, joinSubtrees, nodeHash, type TreeNode } from './merkle.js';

/** Only every eighth level is stored, so a stored node covers 256 leaves or stored nodes. */
export const TILE_HEIGHT = 8;
export const TILE_WIDTH = 2 ** TILE_HEIGHT;
export const STORED_HEIGHTS = [1, 2, 3].map((level) => level * TILE_HEIGHT);

/** A compact range keeps only the roots of a tree's full subtrees, which is enough to append. */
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
    // As in adding 1 to a binary number, each trailing 1 of the size is a subtree that carries.
    for (let position = this.size++, height = 0; position % 2 === 1;) {
      hash = nodeHash(this.stack.pop() as Hash, hash);
      position = (position - 1) / 2;
      if (++height % TILE_HEIGHT === 0) completed.push({ height, position, hash });
    }
    this.stack.push(hash);
    return completed;
  }
}
