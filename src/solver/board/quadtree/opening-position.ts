import type { Square } from '../../../notation/square.js';
import { isFiniteBoard, isOnBoard } from '../board.js';
import type { Terrain } from '../terrain.js';
import { BITBOARD_LEVEL } from './bitboard.js';
import { LEAF_LEVEL, LEAF_WIDTH, makeLeafRow, type Node, widthOf } from './node.js';
import type { NodeStore } from './node-store.js';

/** This terrain's board is too large to write out, so its traps are always a sorted list. */
export type SparseTerrain = Omit<Terrain, 'trapMap'> & { readonly traps: readonly Square[] };

/**
 * Builds the nodes that show a search before its first move. Whatever is off the board is closed,
 * like a trap, so the rest of the search never sees the board's edges.
 */
export class OpeningPosition {
  private readonly views = new Map<number, Node>();
  /** This caches blocks with no trap, by their level and the box that the board covers in them. */
  private readonly trapFreeBlocks = new Map<string, Node>();

  constructor(
    private readonly store: NodeStore,
    private readonly terrain: SparseTerrain,
    private readonly source: Square,
  ) {}

  /** Returns the node of this level whose bottom right quarter has the source as its first cell. */
  view(level: number): Node {
    let view = this.views.get(level);
    if (view === undefined) {
      view = this.drawView(level);
      this.views.set(level, view);
    }
    return view;
  }

  /** A view's centre is the view one level down, so only the 12 sixteenths around it are new. */
  private drawView(level: number): Node {
    const { store, source } = this;
    const top = source.row - widthOf(level - 1);
    const left = source.col - widthOf(level - 1);
    const traps = trapsWithin(this.terrain.traps, level, top, left);
    if (level === BITBOARD_LEVEL) return this.drawQuarters(level, top, left, traps);

    const centre = this.view(level - 1);
    const width = widthOf(level - 2);
    const isInner = (index: number): boolean => index === 1 || index === 2;
    const sixteenth = (row: number, col: number): Node =>
      isInner(row) && isInner(col)
        ? store.child(centre, row - 1, col - 1)
        : this.drawBlock(level - 2, top + row * width, left + col * width, traps);

    return this.joinEach((row, col) =>
      this.joinEach((subRow, subCol) => sixteenth(2 * row + subRow, 2 * col + subCol)),
    );
  }

  private drawBlock(level: number, top: number, left: number, nearby: readonly Square[]): Node {
    const traps = trapsWithin(nearby, level, top, left);
    const holdsSource = top === this.source.row && left === this.source.col;
    const key = traps.length === 0 && !holdsSource ? this.trapFreeKey(level, top, left) : undefined;

    let block = key === undefined ? undefined : this.trapFreeBlocks.get(key);
    if (block === undefined) {
      block =
        level === LEAF_LEVEL
          ? this.drawLeaf(top, left, traps, holdsSource)
          : this.drawQuarters(level, top, left, traps);
      if (key !== undefined) this.trapFreeBlocks.set(key, block);
    }
    return block;
  }

  private drawQuarters(level: number, top: number, left: number, traps: readonly Square[]): Node {
    const half = widthOf(level - 1);
    return this.joinEach((row, col) =>
      this.drawBlock(level - 1, top + row * half, left + col * half, traps),
    );
  }

  private drawLeaf(
    top: number,
    left: number,
    traps: readonly Square[],
    holdsSource: boolean,
  ): Node {
    const rows = new Int32Array(LEAF_WIDTH);
    for (let row = 0; row < LEAF_WIDTH; row++) {
      for (let col = 0; col < LEAF_WIDTH; col++) {
        if (isOnBoard(this.terrain.board, { row: top + row, col: left + col })) {
          rows[row]! |= makeLeafRow(1 << col, 0);
        }
      }
    }
    for (const trap of traps) rows[trap.row - top]! &= ~makeLeafRow(1 << (trap.col - left), 0);
    if (holdsSource) rows[0] = makeLeafRow(rows[0]! & ~1, 1);
    return this.store.leaf(rows);
  }

  private trapFreeKey(level: number, top: number, left: number): string {
    const { board } = this.terrain;
    if (!isFiniteBoard(board)) return `${level}`;
    const clip = (offset: number): number => Math.max(0, Math.min(offset, widthOf(level)));
    const rowSpan = `${clip(-top)} ${clip(board.rows - top)}`;
    return `${level} ${rowSpan} ${clip(-left)} ${clip(board.cols - left)}`;
  }

  private joinEach(quarter: (row: number, col: number) => Node): Node {
    return this.store.join(quarter(0, 0), quarter(0, 1), quarter(1, 0), quarter(1, 1));
  }
}

function trapsWithin(traps: readonly Square[], level: number, top: number, left: number): Square[] {
  const bottom = top + widthOf(level);
  const right = left + widthOf(level);
  return traps.filter(({ row, col }) => row >= top && row < bottom && col >= left && col < right);
}
