import {
  frontierCellsOf,
  LEAF_LEVEL,
  LEAF_WIDTH,
  makeLeafRow,
  type Node,
  openCellsOf,
} from './node.js';
import type { NodeStore } from './node-store.js';

/** The level of a branch of four leaves, whose rows each fill a 32-bit word. */
export const BITBOARD_LEVEL = LEAF_LEVEL + 1;

const WIDTH = 2 * LEAF_WIDTH;
const CENTRE_START = WIDTH / 4;
/** The most rows or columns that one move crosses. */
const REACH = 2;

/**
 * Where the recursion ends and knights really move: four leaves, unpacked to a word a row. What
 * lies outside is unknown, so each move spoils two more cells at every edge. The centre survives
 * four moves.
 */
export class Bitboard {
  private readonly open = new Int32Array(WIDTH);
  private frontier = new Int32Array(WIDTH);
  private nextFrontier = new Int32Array(WIDTH);
  private readonly centreRows = new Int32Array(LEAF_WIDTH);
  private spoiledRows = 0;

  constructor(private readonly store: NodeStore) {}

  load(branch: Node): void {
    const { store, open, frontier } = this;
    for (let half = 0; half < 2; half++) {
      const leftLeaf = store.child(branch, half, 0);
      const rightLeaf = store.child(branch, half, 1);
      for (let leafRow = 0; leafRow < LEAF_WIDTH; leafRow++) {
        const left = store.leafRow(leftLeaf, leafRow);
        const right = store.leafRow(rightLeaf, leafRow);
        const row = half * LEAF_WIDTH + leafRow;
        open[row] = openCellsOf(left) | (openCellsOf(right) << LEAF_WIDTH);
        frontier[row] = frontierCellsOf(left) | (frontierCellsOf(right) << LEAF_WIDTH);
      }
    }
    this.spoiledRows = 0;
  }

  /** The open cells a knight's move from the frontier become the frontier; the old one closes. */
  move(): void {
    const { open, frontier, nextFrontier } = this;
    this.spoiledRows += REACH;

    // A move is one row and two bits aside, or two rows and one bit aside. Every row read was
    // unspoiled before this move, and so is in bounds.
    for (let row = this.spoiledRows; row < WIDTH - this.spoiledRows; row++) {
      const oneAway = frontier[row - 1]! | frontier[row + 1]!;
      const twoAway = frontier[row - 2]! | frontier[row + 2]!;
      const attacked = (oneAway << 2) | (oneAway >>> 2) | (twoAway << 1) | (twoAway >>> 1);
      nextFrontier[row] = attacked & open[row]!;
      open[row]! &= ~attacked;
    }
    this.frontier = nextFrontier;
    this.nextFrontier = frontier;
  }

  isOpen(row: number, col: number): boolean {
    return (this.open[row]! & (1 << col)) !== 0;
  }

  /** The middle 16×16 cells, as a leaf. */
  centre(): Node {
    const { open, frontier, centreRows } = this;
    for (let row = 0; row < LEAF_WIDTH; row++) {
      centreRows[row] = makeLeafRow(
        open[CENTRE_START + row]! >> CENTRE_START,
        frontier[CENTRE_START + row]! >> CENTRE_START,
      );
    }
    return this.store.leaf(centreRows);
  }
}
