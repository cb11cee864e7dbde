import type { Budget } from './budget.js';
import { InternTable } from './intern-table.js';
import {
  CONTENT_FLAGS,
  frontierCellsOf,
  HALF_WORD,
  IS_LEAF,
  LEAF_WIDTH,
  makeNode,
  type Node,
  openCellsOf,
  recordOf,
  SOME_FRONTIER,
  SOME_NOT_OPEN,
  SOME_OPEN,
} from './node.js';

/** A branch is stored as its four children in reading order, and then its cached future. */
const CHILDREN = 4;
const FUTURE_WORD = CHILDREN;

/** The store holds each distinct node once. A leaf is 16×16 cells, and a branch is four nodes. */
export class NodeStore {
  private readonly leaves: InternTable;
  private readonly branches: InternTable;

  constructor(readonly budget: Budget) {
    this.leaves = new InternTable(budget, LEAF_WIDTH, 0);
    this.branches = new InternTable(budget, CHILDREN, 1);
  }

  /** Returns the leaf with these rows, each from `makeLeafRow`. */
  leaf(rows: Int32Array): Node {
    let inSomeRow = 0;
    let inEveryRow = ~0;
    for (let row = 0; row < LEAF_WIDTH; row++) {
      const cells = rows[row]!;
      this.leaves.key[row] = cells;
      inSomeRow |= cells;
      inEveryRow &= cells;
    }
    let flags = IS_LEAF;
    if (openCellsOf(inSomeRow) !== 0) flags |= SOME_OPEN;
    if (openCellsOf(inEveryRow) !== HALF_WORD) flags |= SOME_NOT_OPEN;
    if (frontierCellsOf(inSomeRow) !== 0) flags |= SOME_FRONTIER;
    return makeNode(this.leaves.intern(), flags);
  }

  leafRow(leaf: Node, row: number): number {
    return this.leaves.read(recordOf(leaf), row);
  }

  join(topLeft: Node, topRight: Node, bottomLeft: Node, bottomRight: Node): Node {
    const { key } = this.branches;
    key[0] = topLeft;
    key[1] = topRight;
    key[2] = bottomLeft;
    key[3] = bottomRight;
    const flags = (topLeft | topRight | bottomLeft | bottomRight) & CONTENT_FLAGS;
    return makeNode(this.branches.intern(), flags);
  }

  child(branch: Node, row: number, col: number): Node {
    return this.branches.read(recordOf(branch), 2 * row + col);
  }

  /** A branch has 4×4 grandchildren, as it has 2×2 children. */
  grandchild(branch: Node, row: number, col: number): Node {
    return this.child(this.child(branch, row >> 1, col >> 1), row & 1, col & 1);
  }

  /**
   * Returns one of a branch's 3×3 parts, which are half its width and a quarter of it apart, so
   * they overlap. Those in the corners are its children, and part (1, 1) is its centre.
   */
  part(branch: Node, row: number, col: number): Node {
    if (row !== 1 && col !== 1) return this.child(branch, row >> 1, col >> 1);
    return this.join(
      this.grandchild(branch, row, col),
      this.grandchild(branch, row, col + 1),
      this.grandchild(branch, row + 1, col),
      this.grandchild(branch, row + 1, col + 1),
    );
  }

  /** Returns NO_NODE if the future is not known yet. */
  knownFuture(branch: Node): Node {
    return this.branches.read(recordOf(branch), FUTURE_WORD);
  }

  rememberFuture(branch: Node, future: Node): void {
    this.branches.write(recordOf(branch), FUTURE_WORD, future);
  }
}
