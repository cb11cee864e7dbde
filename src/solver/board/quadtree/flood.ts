import { isSameSquare, type Square } from '../../../notation/square.js';
import { movesOf } from '../moves.js';
import { ArrivalClock } from './arrival-clock.js';
import { BITBOARD_LEVEL } from './bitboard.js';
import { hasFrontier, type Node, widthOf } from './node.js';
import type { NodeStore } from './node-store.js';
import { countOpenCells, isOpenCell } from './open-cells.js';
import { OpeningPosition, type SparseTerrain } from './opening-position.js';
import { Stepper } from './stepper.js';

/** This flood can jump straight to any depth. node.ts explains nodes, levels and open cells. */
export class QuadtreeFlood {
  private readonly opening: OpeningPosition;
  private readonly stepper: Stepper;
  private readonly clock: ArrivalClock;

  /** The node of this level around the source has all squares reached so far in its centre. */
  private level = BITBOARD_LEVEL;
  /** These are that node's centre before the first move, and after the latest. */
  private before: Node;
  private now: Node;

  constructor(
    private readonly store: NodeStore,
    terrain: SparseTerrain,
    private readonly source: Square,
  ) {
    this.opening = new OpeningPosition(store, terrain, source);
    this.stepper = new Stepper(store, movesOf(terrain));
    this.clock = new ArrivalClock(store, this.stepper);
    this.before = this.now = this.centreAfter(0);
  }

  /** Says whether the last move reached nothing new, so that no later one will. */
  get isExhausted(): boolean {
    return !hasFrontier(this.now);
  }

  /** Advances to `depth` moves from the source, reusing the work of shallower calls. */
  spreadTo(depth: number): void {
    // A full step could put the frontier one cell past the centre, so `depth` must be less.
    while (this.stepper.fullStep(this.level) <= depth) this.level++;
    this.before = this.centreAfter(0);
    this.now = this.centreAfter(depth);
  }

  /** Counts the squares reached: the source, and those that were open and no longer are. */
  countReached(): bigint {
    return 1n + countOpenCells(this.store, this.before) - countOpenCells(this.store, this.now);
  }

  hasReached(square: Square): boolean {
    const { store, level } = this;
    const radius = widthOf(level - 2);
    const row = square.row - this.source.row + radius;
    const col = square.col - this.source.col + radius;
    if (Math.min(row, col) < 0 || Math.max(row, col) >= 2 * radius) return false;
    const isOpenIn = (view: Node): boolean => isOpenCell(store, view, level - 1, row, col);
    return isSameSquare(square, this.source) || (!isOpenIn(this.now) && isOpenIn(this.before));
  }

  /** Returns Infinity if the square has not been reached. */
  distanceTo(square: Square): number {
    if (isSameSquare(square, this.source)) return 0;
    if (!this.hasReached(square)) return Infinity;
    const { level, source } = this;
    const middle = widthOf(level - 1);
    const [row, col] = [square.row - source.row + middle, square.col - source.col + middle];
    return this.clock.movesUntilReached(this.opening.view(level), level, row, col);
  }

  private centreAfter(moves: number): Node {
    return this.stepper.advance(this.opening.view(this.level), this.level, moves);
  }
}
