/**
 * A node of the quadtree is a block of 2^level by 2^level cells, at one moment of a breadth-first
 * search. A cell stands for one square, and is
 *
 * - open: free, and not yet reached;
 * - frontier: reached by the latest move; or
 * - closed: reached earlier, a trap, or off the board.
 *
 * The search has no more use for a square that it has left than for a trap, so one state serves
 * for both. Everything behind the frontier then looks alike, whatever traps were there.
 *
 * A node does not know where or when it is, and equal blocks are the same node. Its value is the
 * number of its record in the NodeStore, with flags in the low bits, so that most nodes are
 * dismissed without reading memory.
 */
export type Node = number;

/** Record numbers start at 1, so no node is 0. */
export const NO_NODE: Node = 0;

export const SOME_OPEN = 0b0001;
export const SOME_NOT_OPEN = 0b0010;
export const SOME_FRONTIER = 0b0100;
/** These flags say what cells a node has. A branch has whatever any of its children has. */
export const CONTENT_FLAGS = SOME_OPEN | SOME_NOT_OPEN | SOME_FRONTIER;
/** Leaves and branches are numbered separately, and this tells them apart. */
export const IS_LEAF = 0b1000;
const FLAG_BITS = 4;

export const LEAF_LEVEL = 4;
export const LEAF_WIDTH = 2 ** LEAF_LEVEL;

/** A leaf's row is a 32-bit word: open cells in the low half, and frontier in the high half. */
export const HALF_WORD = 0xffff;

/** Widths are looked up, since `2 ** level` is slow in a hot loop and `1 << level` stops at 30. */
const WIDTHS: readonly number[] = Array.from({ length: 53 }, (_, level) => 2 ** level);

export function widthOf(level: number): number {
  return WIDTHS[level]!;
}

export function makeNode(record: number, flags: number): Node {
  return (record << FLAG_BITS) | flags;
}

export function recordOf(node: Node): number {
  return node >> FLAG_BITS;
}

export function isLeaf(node: Node): boolean {
  return (node & IS_LEAF) !== 0;
}

export function hasFrontier(node: Node): boolean {
  return (node & SOME_FRONTIER) !== 0;
}

export function isAllOpen(node: Node): boolean {
  return (node & SOME_NOT_OPEN) === 0;
}

export function hasNoneOpen(node: Node): boolean {
  return (node & SOME_OPEN) === 0;
}

export function makeLeafRow(open: number, frontier: number): number {
  return (open & HALF_WORD) | (frontier << LEAF_WIDTH);
}

export function openCellsOf(leafRow: number): number {
  return leafRow & HALF_WORD;
}

export function frontierCellsOf(leafRow: number): number {
  return leafRow >>> LEAF_WIDTH;
}
