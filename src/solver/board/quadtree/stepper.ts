import type { Move } from '../moves.js';
import { Bitboard, BITBOARD_LEVEL } from './bitboard.js';
import { MAP_ENTRY_BYTES } from './budget.js';
import { hasFrontier, NO_NODE, type Node, widthOf } from './node.js';
import type { NodeStore } from './node-store.js';

/**
 * Advances a breadth-first search on a quadtree by many moves at once, using Gosper's Hashlife.
 *
 * A node's centre is the block of half its width in its middle. Its future is that centre after
 * `fullStep` moves. The future depends on nothing but the node, so it is worked out once and serves
 * wherever and whenever the same block recurs. Away from traps a frontier is a straight line, and
 * nearly every block has been seen before.
 */
export class Stepper {
  readonly bitboard: Bitboard;
  /**
   * This caches steps shorter than a full one, for one call of `advance`. The node suffices as the
   * key, since within a call all such steps at one level have the same length.
   */
  private readonly shortSteps = new Map<Node, Node>();

  constructor(
    private readonly store: NodeStore,
    moves: readonly Move[],
  ) {
    this.bitboard = new Bitboard(store, moves);
  }

  /** A full step is the most moves for which nothing outside a node can affect its centre. */
  fullStep(level: number): number {
    return widthOf(level - 2) / this.bitboard.reach;
  }

  future(node: Node, level: number): Node {
    let future = this.store.knownFuture(node);
    if (future === NO_NODE) {
      future = this.computeStep(node, level, this.fullStep(level));
      this.store.rememberFuture(node, future);
    }
    return future;
  }

  /** Returns the node's centre after any number of moves, from none to a full step. */
  advance(node: Node, level: number, moves: number): Node {
    this.shortSteps.clear();
    return this.step(node, level, moves);
  }

  private step(node: Node, level: number, moves: number): Node {
    // With no frontier nothing changes, so every number of moves gives the same centre.
    if (moves === this.fullStep(level) || !hasFrontier(node)) return this.future(node, level);
    if (moves === 0) return this.computeStep(node, level, 0);

    let centre = this.shortSteps.get(node);
    if (centre === undefined) {
      centre = this.computeStep(node, level, moves);
      this.store.budget.spend(MAP_ENTRY_BYTES);
      this.shortSteps.set(node, centre);
    }
    return centre;
  }

  private computeStep(node: Node, level: number, moves: number): Node {
    if (level === BITBOARD_LEVEL) return this.stepOnBitboard(node, moves);
    if (moves === 0 || !hasFrontier(node)) return this.store.part(node, 1, 1);
    return this.stepInTwoStages(node, level, moves);
  }

  private stepOnBitboard(node: Node, moves: number): Node {
    this.bitboard.load(node);
    for (let made = 0; made < moves; made++) this.bitboard.move();
    return this.bitboard.centre();
  }

  /**
   * A node of half the width can take half the step, so two stages make a whole one. The first
   * steps the nine parts, whose centres a to i fit together without a gap. The second steps each
   * 2×2 group of those, and the four centres that it gives are the centre of the node.
   *
   *     . . . . . . . .       . . . . . . . .
   *     . a a b b c c .       . . . . . . . .
   *     . a a b b c c .       . . 1 1 2 2 . .      1 from a b d e
   *     . d d e e f f .  -->  . . 1 1 2 2 . .      2 from b c e f
   *     . d d e e f f .       . . 3 3 4 4 . .      3 from d e g h
   *     . g g h h i i .       . . 3 3 4 4 . .      4 from e f h i
   *     . g g h h i i .       . . . . . . . .
   *     . . . . . . . .       . . . . . . . .
   */
  private stepInTwoStages(node: Node, level: number, moves: number): Node {
    const { store } = this;
    const below = level - 1;
    const first = Math.min(moves, this.fullStep(below));
    const second = moves - first;

    const a = this.step(store.part(node, 0, 0), below, first);
    const b = this.step(store.part(node, 0, 1), below, first);
    const c = this.step(store.part(node, 0, 2), below, first);
    const d = this.step(store.part(node, 1, 0), below, first);
    const e = this.step(store.part(node, 1, 1), below, first);
    const f = this.step(store.part(node, 1, 2), below, first);
    const g = this.step(store.part(node, 2, 0), below, first);
    const h = this.step(store.part(node, 2, 1), below, first);
    const i = this.step(store.part(node, 2, 2), below, first);

    return store.join(
      this.step(store.join(a, b, d, e), below, second),
      this.step(store.join(b, c, e, f), below, second),
      this.step(store.join(d, e, g, h), below, second),
      this.step(store.join(e, f, h, i), below, second),
    );
  }
}
