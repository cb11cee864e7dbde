import type { Square } from '../../../notation/square.js';
import type { Flood } from '../flood.js';
import { reversed } from '../moves.js';
import type { FiniteTerrain } from '../terrain.js';
import { Cells } from './cells.js';

/** A larger frontier is sorted so that memory is read in order, since long moves scatter it. */
const MAX_UNSORTED_FRONTIER = 2 ** 16;

export class CellFlood implements Flood {
  depth = 0;
  reachedCount = 0;
  readonly cells: Cells;

  private frontierStart = 0;
  private readonly offsets: Int32Array;
  private readonly unreached: Uint8Array;
  /** The queue holds every cell that has been reached, nearest first. */
  private readonly queue: Int32Array;
  /** Each entry is the distance plus one, so that the zeros of a new array mean "not reached". */
  private readonly depths: Int32Array;

  /** A move may be one-way, so a search from an end must make each move backward. */
  constructor(terrain: FiniteTerrain, direction: 'forward' | 'backward') {
    const cells = (this.cells = new Cells(terrain));
    const moves = direction === 'forward' ? cells.moves : reversed(cells.moves);
    this.offsets = Int32Array.from(cells.offsetsOf(moves));
    this.unreached = cells.free.slice();
    this.queue = new Int32Array(cells.squares);
    this.depths = new Int32Array(cells.free.length);
  }

  /** Begins a search. It clears only what the last one reached, so a short search costs little. */
  startAt(source: Square): this {
    const { queue, unreached, depths } = this;
    for (let index = 0; index < this.reachedCount; index++) {
      unreached[queue[index]!] = 1;
      depths[queue[index]!] = 0;
    }
    const cell = (queue[0] = this.cells.cellOf(source));
    unreached[cell] = 0;
    depths[cell] = 1;
    [this.depth, this.frontierStart, this.reachedCount] = [0, 0, 1];
    return this;
  }

  get frontierSize(): number {
    return this.reachedCount - this.frontierStart;
  }

  advance(): void {
    const { offsets, unreached, queue, depths, reachedCount: frontierEnd } = this;
    const depthPlusOne = ++this.depth + 1;
    if (this.frontierSize > MAX_UNSORTED_FRONTIER) {
      queue.subarray(this.frontierStart, frontierEnd).sort();
    }
    let reached = frontierEnd;
    for (let index = this.frontierStart; index < frontierEnd; index++) {
      const from = queue[index]!;
      for (let move = 0; move < offsets.length; move++) {
        const cell = from + offsets[move]!;
        if (unreached[cell] === 0) continue;
        unreached[cell] = 0;
        depths[cell] = depthPlusOne;
        queue[reached++] = cell;
      }
    }
    this.frontierStart = frontierEnd;
    this.reachedCount = reached;
  }

  /** Advances until the square is reached. Returns false if it cannot be reached. */
  spreadTo(square: Square): boolean {
    const cell = this.cells.cellOf(square);
    while (this.depths[cell] === 0 && this.frontierSize > 0) this.advance();
    return this.depths[cell] !== 0;
  }

  isNeighbourAtDepth(cell: number, depth: number): boolean {
    return this.depthOf(cell) === depth;
  }

  /** Returns -1 if the cell has not been reached. */
  depthOf(cell: number): number {
    return this.depths[cell]! - 1;
  }
}
