import { reversed } from '../moves.js';
import type { Square } from '../square.js';
import type { FiniteTerrain } from '../terrain.js';
import { Cells } from './cells.js';

/** Long moves scatter a frontier over the board. One this large is sorted, to read memory in order. */
const SORTED_FRONTIER = 2 ** 16;

/** Breadth-first search from one free square, with a distance for each square that it reaches. */
export class CellFlood {
  /** How many moves from the source the frontier lies. */
  depth = 0;
  /** How many squares have been reached. */
  reached = 0;
  readonly cells: Cells;

  private frontierStart = 0;
  private readonly offsets: Int32Array;
  private readonly unreached: Uint8Array;
  /** Every cell that has been reached, nearest first. */
  private readonly queue: Int32Array;
  /** One more than the distance, so that a new array says of every cell that it is not reached. */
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
    for (let index = 0; index < this.reached; index++) {
      unreached[queue[index]!] = 1;
      depths[queue[index]!] = 0;
    }
    const cell = (queue[0] = this.cells.cellOf(source));
    unreached[cell] = 0;
    depths[cell] = 1;
    [this.depth, this.frontierStart, this.reached] = [0, 0, 1];
    return this;
  }

  /** 0 once nothing more can be reached. */
  get frontierSize(): number {
    return this.reached - this.frontierStart;
  }

  advance(): void {
    const { offsets, unreached, queue, depths, reached: frontierEnd } = this;
    const stored = ++this.depth + 1;
    if (this.frontierSize > SORTED_FRONTIER) queue.subarray(this.frontierStart, frontierEnd).sort();
    let reached = frontierEnd;
    for (let index = this.frontierStart; index < frontierEnd; index++) {
      const from = queue[index]!;
      for (let move = 0; move < offsets.length; move++) {
        const cell = from + offsets[move]!;
        if (unreached[cell] === 0) continue;
        unreached[cell] = 0;
        depths[cell] = stored;
        queue[reached++] = cell;
      }
    }
    this.frontierStart = frontierEnd;
    this.reached = reached;
  }

  /** Goes on until the square is reached, and says whether it could be. */
  spreadTo(square: Square): boolean {
    const cell = this.cells.cellOf(square);
    while (this.depths[cell] === 0 && this.frontierSize > 0) this.advance();
    return this.depths[cell] !== 0;
  }

  /** -1 if the cell has not been reached. */
  depthOf(cell: number): number {
    return this.depths[cell]! - 1;
  }
}
