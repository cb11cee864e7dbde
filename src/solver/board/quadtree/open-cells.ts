import { popCount } from '../grid/bits.js';
import { MAP_ENTRY_BYTES } from './budget.js';
import {
  hasNoneOpen,
  isAllOpen,
  isLeaf,
  LEAF_WIDTH,
  type Node,
  openCellsOf,
  widthOf,
} from './node.js';
import type { NodeStore } from './node-store.js';

/** (0, 0) is the node's top left cell. */
export function isOpenCell(
  store: NodeStore,
  node: Node,
  level: number,
  row: number,
  col: number,
): boolean {
  while (!isAllOpen(node)) {
    if (hasNoneOpen(node)) return false;
    if (isLeaf(node)) return (openCellsOf(store.leafRow(node, row)) & (1 << col)) !== 0;

    const half = widthOf(--level);
    const childRow = row < half ? 0 : 1;
    const childCol = col < half ? 0 : 1;
    node = store.child(node, childRow, childCol);
    row -= childRow * half;
    col -= childCol * half;
  }
  return true;
}

export function countOpenCells(store: NodeStore, root: Node): bigint {
  const counts = new Map<Node, bigint>();

  function count(node: Node): bigint {
    let total = counts.get(node);
    if (total === undefined) {
      total = isLeaf(node) ? countInLeaf(store, node) : countInChildren(node);
      store.budget.spend(MAP_ENTRY_BYTES);
      counts.set(node, total);
    }
    return total;
  }

  function countInChildren(branch: Node): bigint {
    const top = count(store.child(branch, 0, 0)) + count(store.child(branch, 0, 1));
    return top + count(store.child(branch, 1, 0)) + count(store.child(branch, 1, 1));
  }

  return count(root);
}

function countInLeaf(store: NodeStore, leaf: Node): bigint {
  let total = 0;
  for (let row = 0; row < LEAF_WIDTH; row++) {
    total += popCount(openCellsOf(store.leafRow(leaf, row)));
  }
  return BigInt(total);
}
