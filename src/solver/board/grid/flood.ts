import type { Square } from '../../../notation/square.js';
import type { Flood } from '../flood.js';
import {
  type BitPlane,
  hasCell,
  lowestCell,
  maskOf,
  popCount,
  withoutLowestBit,
  wordOf,
} from './bits.js';
import type { Grid } from './grid.js';

/**
 * This flood moves a knight from 32 squares at a time, as the bits of one word. The frontier is a
 * list of its non-empty words, so a move costs only the frontier's size, even in a long maze.
 */
export class GridFlood implements Flood {
  depth = 0;
  /** The frontier takes this many words. It is 0 once nothing more can be reached. */
  frontierSize = 0;

  private readonly frontierWords: Int32Array;
  private readonly frontierBits: Int32Array;
  private readonly unreached: BitPlane;
  /**
   * This holds `depth & 2` for each reached cell. The neighbours of a cell at depth d lie at d - 1
   * or d + 1, and that one bit tells the two apart.
   */
  private readonly depthBit: BitPlane;
  /** `next` gathers the next frontier during a move, and `nextWords` lists its non-empty words. */
  private readonly next: BitPlane;
  private readonly nextWords: Int32Array;

  /** If `depths` is given, each cell's depth is written there when the cell is reached. */
  constructor(
    readonly grid: Grid,
    start: Square,
    private readonly depths?: Int32Array,
  ) {
    const source = grid.cellOf(start);
    const words = grid.free.length;
    this.frontierWords = new Int32Array(words);
    this.frontierBits = new Int32Array(words);
    this.unreached = grid.free.slice();
    this.depthBit = new Int32Array(words);
    this.next = new Int32Array(words);
    this.nextWords = new Int32Array(words);
    this.replaceFrontier(this.land(wordOf(source), maskOf(source), 0));
  }

  advance(): void {
    const { frontierWords, frontierBits, frontierSize } = this;
    const oneLine = this.grid.wordsPerLine;
    const twoLines = 2 * oneLine;

    // A move is one line and two bits aside, or two lines and one bit aside. Bits shifted out of
    // a word carry into its neighbour. The grid's margin keeps every index in bounds.
    let size = 0;
    for (let i = 0; i < frontierSize; i++) {
      const word = frontierWords[i]!;
      const bits = frontierBits[i]!;
      size = this.landAround(word, oneLine, (bits << 2) | (bits >>> 2), size);
      size = this.landAround(word, twoLines, (bits << 1) | (bits >>> 1), size);
      if (bits << 30 !== 0) {
        size = this.landAround(word - 1, oneLine, bits << 30, size);
        size = this.landAround(word - 1, twoLines, bits << 31, size);
      }
      if (bits >>> 30 !== 0) {
        size = this.landAround(word + 1, oneLine, bits >>> 30, size);
        size = this.landAround(word + 1, twoLines, bits >>> 31, size);
      }
    }
    this.depth++;
    this.replaceFrontier(size);
  }

  /** Advances until the square is reached. Returns false if it cannot be reached. */
  spreadTo(square: Square): boolean {
    const cell = this.grid.cellOf(square);
    while (!this.hasReached(cell) && this.frontierSize > 0) this.advance();
    return this.hasReached(cell);
  }

  hasReached(cell: number): boolean {
    return hasCell(this.grid.free, cell) && !hasCell(this.unreached, cell);
  }

  isNeighbourAtDepth(cell: number, depth: number): boolean {
    return this.hasReached(cell) && hasCell(this.depthBit, cell) === ((depth & 2) !== 0);
  }

  /** Returns a cell of this frontier that the other flood has reached too. */
  findMeeting(other: GridFlood): number | undefined {
    for (let i = 0; i < this.frontierSize; i++) {
      const word = this.frontierWords[i]!;
      const shared = this.frontierBits[i]! & ~other.unreached[word]!;
      if (shared !== 0) return lowestCell(word, shared);
    }
    return undefined;
  }

  countFrontier(): number {
    let count = 0;
    for (let i = 0; i < this.frontierSize; i++) count += popCount(this.frontierBits[i]!);
    return count;
  }

  private writeDepths(depths: Int32Array): void {
    for (let i = 0; i < this.frontierSize; i++) {
      for (let bits = this.frontierBits[i]!; bits !== 0; bits = withoutLowestBit(bits)) {
        depths[lowestCell(this.frontierWords[i]!, bits)] = this.depth;
      }
    }
  }

  /** Lands `bits` on the two words that lie `offset` before and after `word`. */
  private landAround(word: number, offset: number, bits: number, size: number): number {
    return this.land(word + offset, bits, this.land(word - offset, bits, size));
  }

  /** Adds the unreached cells of `bits` to `next`, which has `size` words. Returns the new size. */
  private land(word: number, bits: number, size: number): number {
    const fresh = bits & this.unreached[word]!;
    const gathered = this.next[word]!;
    this.next[word] = gathered | fresh;
    // To avoid a branch, always write the entry, and keep it only if the word was empty.
    this.nextWords[size] = word;
    return size + (Number(gathered === 0) & Number(fresh !== 0));
  }

  /** Makes the `size` words gathered in `next` the frontier, and empties `next`. */
  private replaceFrontier(size: number): void {
    const { frontierWords, frontierBits, unreached, depthBit, next, nextWords } = this;
    const marksDepth = (this.depth & 2) !== 0;
    for (let i = 0; i < size; i++) {
      const word = nextWords[i]!;
      const bits = next[word]!;
      next[word] = 0;
      unreached[word]! &= ~bits;
      if (marksDepth) depthBit[word]! |= bits;
      frontierWords[i] = word;
      frontierBits[i] = bits;
    }
    this.frontierSize = size;
    if (this.depths) this.writeDepths(this.depths);
  }
}
