import type { Square } from '../../../notation/square.js';
import type { Move } from '../moves.js';
import type { FiniteTerrain } from '../terrain.js';
import { type BitPlane, gatherLowBits, removeCell, WORD_BITS, wordOf } from './bits.js';

export const MAX_GRID_SQUARES = 4096 ** 2;

/** This many blocked cells surround the board, so that no knight's move needs a bounds check. */
const MARGIN = 2;

/**
 * A grid holds a board as one bit a square, in lines. Each line starts on a word and ends in a
 * margin, which also serves as the margin before the next. Lines are rows, unless the board is tall
 * and narrower than a word: then they are columns, so that words are not mostly padding.
 */
export class Grid {
  /** A bit is set for each square that the knight may land on. */
  readonly free: BitPlane;
  readonly cellCount: number;
  readonly wordsPerLine: number;
  private readonly origin: number;
  private readonly rowStep: number;
  private readonly colStep: number;

  constructor({ board: { rows, cols }, traps = [], trapMap }: FiniteTerrain) {
    const linesAreColumns = cols < WORD_BITS && rows > cols;
    const [lines, lineLength] = linesAreColumns ? [cols, rows] : [rows, cols];
    this.wordsPerLine = Math.ceil((lineLength + MARGIN) / WORD_BITS);

    // Whole lines of margin lie before and after the board. One more word allows for a move that
    // lands in the outermost line and carries into the word beside it.
    const marginWords = MARGIN * this.wordsPerLine + 1;
    const lineStep = this.wordsPerLine * WORD_BITS;
    this.origin = marginWords * WORD_BITS;
    this.rowStep = linesAreColumns ? 1 : lineStep;
    this.colStep = linesAreColumns ? lineStep : 1;
    this.free = new Int32Array(lines * this.wordsPerLine + 2 * marginWords);
    this.cellCount = this.free.length * WORD_BITS;

    this.openLines(lines, lineLength);
    for (const trap of traps) removeCell(this.free, this.cellOf(trap));
    if (trapMap && linesAreColumns) this.closeTrapsBySquare(trapMap);
    else if (trapMap) this.closeTrapsByWord(trapMap);
  }

  cellOf({ row, col }: Square): number {
    return this.origin + row * this.rowStep + col * this.colStep;
  }

  /** Returns what each move adds to a cell. */
  offsetsOf(moves: readonly Move[]): number[] {
    return moves.map(([dRow, dCol]) => dRow * this.rowStep + dCol * this.colStep);
  }

  private openLines(lines: number, lineLength: number): void {
    const fullWords = wordOf(lineLength);
    const lastBits = ~(-1 << (lineLength % WORD_BITS));
    for (let line = 0; line < lines; line++) {
      const first = wordOf(this.origin) + line * this.wordsPerLine;
      this.free.fill(-1, first, first + fullWords);
      this.free[first + fullWords] = lastBits;
    }
  }

  private closeTrapsBySquare(trapMap: readonly string[]): void {
    trapMap.forEach((text, row) => {
      for (let col = text.indexOf('#'); col !== -1; col = text.indexOf('#', col + 1)) {
        removeCell(this.free, this.cellOf({ row, col }));
      }
    });
  }

  /** Closes traps four characters at a time, by their low bits: `#` is odd and `.` is even. */
  private closeTrapsByWord(trapMap: readonly string[]): void {
    const { free, wordsPerLine } = this;
    const encoder = new TextEncoder();
    const bytes = new Uint8Array(wordsPerLine * WORD_BITS);
    const view = new DataView(bytes.buffer);

    let word = wordOf(this.origin);
    for (const text of trapMap) {
      encoder.encodeInto(text, bytes);
      for (let firstCol = 0; firstCol < bytes.length; firstCol += WORD_BITS) {
        let trapBits = 0;
        for (let bit = 0; bit < WORD_BITS; bit += 4) {
          trapBits |= gatherLowBits(view.getInt32(firstCol + bit, true)) << bit;
        }
        free[word++]! &= ~trapBits;
      }
    }
  }
}
