// The Merkle tree always grows from its last stored node, so it catches up after a crash, or after
// an older release appended records without nodes.
import { DamageError } from '../errors.js';
import type { PrunedPrefix } from '../format/pruned-prefix.js';
import { STORED_HEIGHTS, TILE_HEIGHT, TILE_WIDTH } from '../tlog/compact-range.js';
import { TiledTree } from '../tlog/tiled-tree.js';
import type { OnProgress } from './dialect.js';
import type { HistoryStore } from './store.js';
import type { Tables } from './tables.js';
import type { Transaction } from './transaction.js';

/** A transaction stores at most this many nodes of each height, so it holds the lock briefly. */
const MAX_NODES_AT_ONCE = 32;

export function tilesIn(size: number): number {
  return Math.floor(size / TILE_WIDTH);
}

/**
 * Stores the next few missing nodes of the tree over the first `size` records. Returns how many
 * records the stored nodes then cover, or undefined if it could store none.
 */
export async function growTree(
  transaction: Transaction,
  size: number,
): Promise<number | undefined> {
  const prefix = await transaction.prunedPrefix();
  let covered: number | undefined;
  try {
    const tree = new TiledTree(transaction, prefix);
    for (const height of STORED_HEIGHTS) {
      const width = 2 ** height;
      const first = await firstMissing(transaction, height, prefix);
      const end = Math.min(Math.floor((covered ?? size) / width), first + MAX_NODES_AT_ONCE);
      // A higher node can become complete only when one below it just has.
      if (end <= first) break;
      for (let position = first; position < end; position++) {
        const hash = await tree.hashOfChildren({ height, position });
        await transaction.addNodes([{ height, position, hash }]);
        if (height === TILE_HEIGHT) covered = (position + 1) * width;
      }
    }
  } catch (error) {
    // A damaged history still opens and takes records. `verify` and each proof report the damage.
    if (!(error instanceof DamageError)) throw error;
  }
  return covered;
}

/** Returns the next position to store at a height. Nodes over only pruned records are skipped. */
async function firstMissing(tables: Tables, height: number, prefix: PrunedPrefix): Promise<number> {
  return Math.max(await tables.nextPosition(height), Math.floor(prefix.sequence / 2 ** height));
}

/** Stores all the nodes that are missing, in short transactions. */
export async function buildTree(store: HistoryStore, onProgress: OnProgress): Promise<void> {
  const size = (await store.head()).sequence;
  const built = await firstMissing(store, TILE_HEIGHT, await store.prunedPrefix());
  if (built >= tilesIn(size)) return;

  onProgress(built / tilesIn(size));
  for (;;) {
    const covered = await store.maintain((transaction) => growTree(transaction, size));
    if (covered === undefined) return;
    onProgress(tilesIn(covered) / tilesIn(size));
  }
}
