import { KNIGHT_MOVES, type Move, reachOf } from '../moves.js';
import {
  frontierCellsOf,
  LEAF_LEVEL,
  LEAF_WIDTH,
  makeLeafRow,
  type Node,
  openCellsOf,
} from './node.js';
import type { NodeStore } from './node-store.js';

/** A branch at this level has four leaves, and each of its rows fills a 32-bit word. */
export const BITBOARD_LEVEL = LEAF_LEVEL + 1;

const WIDTH = 2 * LEAF_WIDTH;
const CENTRE_START = WIDTH / 4;
/** No move may cross more rows or columns, or it could reach a bitboard's centre from outside. */
export const MAX_QUADTREE_REACH = CENTRE_START;

/**
 * A bitboard is the base case of the search: 32×32 cells, on which moves are really made. What lies
 * outside is unknown, so each move spoils `reach` more cells at every edge. The central 16×16 cells
 * stay correct for four moves of a knight.
 */
export class Bitboard {
  /** This is the most rows or columns that one move crosses, rounded up to a power of two. */
  readonly reach: number;
  private readonly open = new Int32Array(WIDTH);
  private frontier = new Int32Array(WIDTH);
  private nextFrontier = new Int32Array(WIDTH);
  private readonly centreRows = new Int32Array(LEAF_WIDTH);
  private spoiledRows = 0;

  constructor(
    private readonly store: NodeStore,
    private readonly moves: readonly Move[],
  ) {
    this.reach = 2 ** Math.ceil(Math.log2(Math.max(...reachOf(moves))));
  }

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

  /** The open cells a move from the frontier become the frontier; the old one closes. */
  move(): void {
    const { open, frontier, nextFrontier } = this;
    const isKnight = this.moves === KNIGHT_MOVES;
    this.spoiledRows += this.reach;

    // Every row read was unspoiled before this move, and so is in bounds.
    for (let row = this.spoiledRows; row < WIDTH - this.spoiledRows; row++) {
      const attacked = isKnight ? knightAttacks(frontier, row) : attacks(frontier, row, this.moves);
      nextFrontier[row] = attacked & open[row]!;
      open[row]! &= ~attacked;
    }
    this.frontier = nextFrontier;
    this.nextFrontier = frontier;
  }

  isOpen(row: number, col: number): boolean {
    return (this.open[row]! & (1 << col)) !== 0;
  }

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

/** Returns the cells of `row` that are one move from any of `pieces`, as bits. */
function attacks(pieces: Int32Array, row: number, moves: readonly Move[]): number {
  let attacked = 0;
  for (const move of moves) {
    const from = pieces[row - move[0]]!;
    attacked |= move[1] < 0 ? from >>> -move[1] : from << move[1];
  }
  return attacked;
}

/** This is `attacks` for the knight: one row and two bits aside, or two rows and one bit aside. */
function knightAttacks(knights: Int32Array, row: number): number {
  const oneAway = knights[row - 1]! | knights[row + 1]!;
  const twoAway = knights[row - 2]! | knights[row + 2]!;
  return (oneAway << 2) | (oneAway >>> 2) | (twoAway << 1) | (twoAway >>> 1);
}
