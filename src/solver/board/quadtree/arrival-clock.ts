import { BITBOARD_LEVEL } from './bitboard.js';
import { type Node, widthOf } from './node.js';
import type { NodeStore } from './node-store.js';
import { isOpenCell } from './open-cells.js';
import type { Stepper } from './stepper.js';

/**
 * Finds after how many moves a quadtree search reaches a cell. Nodes do not store distances, since
 * equal blocks could then not be shared.
 *
 * The stepper finds a node's future in two stages. So this is a binary search in time: at each
 * level, it descends into the stage during which the cell stops being open.
 */
export class ArrivalClock {
  constructor(
    private readonly store: NodeStore,
    private readonly stepper: Stepper,
  ) {}

  /** (row, col) must be an open cell of the node's centre that is reached within one full step. */
  movesUntilReached(node: Node, level: number, row: number, col: number): number {
    const { store, stepper } = this;
    let elapsed = 0;

    // Invariant: `node` shows the search after `elapsed` moves, (row, col) is an open cell of its
    // centre, and that cell is no longer open in its future.
    for (; level > BITBOARD_LEVEL; level--) {
      const below = level - 1;
      // Each part's centre begins an eighth of the node's width inside that part.
      const quarter = widthOf(level - 2);
      const eighth = widthOf(level - 3);

      const partRow = Math.floor((row - eighth) / quarter);
      const partCol = Math.floor((col - eighth) / quarter);
      const part = store.part(node, partRow, partCol);
      const rowInPart = row - partRow * quarter;
      const colInPart = col - partCol * quarter;
      const halfway = stepper.future(part, below);

      if (isOpenCell(store, halfway, below - 1, rowInPart - eighth, colInPart - eighth)) {
        const groupRow = row < 2 * quarter ? 0 : 1;
        const groupCol = col < 2 * quarter ? 0 : 1;
        node = this.secondStageGroup(node, below, groupRow, groupCol);
        row -= eighth + groupRow * quarter;
        col -= eighth + groupCol * quarter;
        elapsed += stepper.fullStep(below);
      } else {
        node = part;
        row = rowInPart;
        col = colInPart;
      }
    }

    stepper.bitboard.load(node);
    for (; stepper.bitboard.isOpen(row, col); elapsed++) stepper.bitboard.move();
    return elapsed;
  }

  /** Joins the futures of 2×2 of the node's parts, of which the first is part (row, col). */
  private secondStageGroup(node: Node, partLevel: number, row: number, col: number): Node {
    const { store, stepper } = this;
    return store.join(
      stepper.future(store.part(node, row, col), partLevel),
      stepper.future(store.part(node, row, col + 1), partLevel),
      stepper.future(store.part(node, row + 1, col), partLevel),
      stepper.future(store.part(node, row + 1, col + 1), partLevel),
    );
  }
}
