// Storing the tree's nodes. A commit and the upgrade of a history both go on from the last node
// that is stored, so it does no harm if one was killed, or an older release appended records.
import type { EntityManager } from 'typeorm';
import { DamagedTreeError } from '../errors.js';
import type { Base } from '../format/base.js';
import type { Database } from '../storage/database.js';
import { readHead } from '../storage/tables.js';
import { insertNodes, nextPosition, readBase } from '../storage/tree-tables.js';
import { STORED_HEIGHTS, TILE_HEIGHT, TILE_WIDTH } from './compact-range.js';
import { StoredTree } from './stored-tree.js';

/** So that the write lock is held for tens of milliseconds at most. */
const MAX_NODES_AT_ONCE = 32;

export function tilesIn(size: number): number {
  return Math.floor(size / TILE_WIDTH);
}

/**
 * Stores some of the nodes that the first `size` records complete. Returns how many leaves the
 * stored nodes then cover, or undefined if it could store none. Call it under the write lock.
 */
export async function growTree(
  manager: EntityManager,
  database: Database,
  size: number,
): Promise<number | undefined> {
  const base = await readBase(manager, database);
  let covered: number | undefined;
  try {
    const tree = new StoredTree((work) => work(manager), database.dialect, base);
    for (const height of STORED_HEIGHTS) {
      const width = 2 ** height;
      const first = await firstMissing(manager, height, base);
      const end = Math.min(Math.floor((covered ?? size) / width), first + MAX_NODES_AT_ONCE);
      // A node is complete only when one below it has just become so.
      if (end <= first) break;
      for (let position = first; position < end; position++) {
        const hash = await tree.hashOfChildren({ height, position });
        await insertNodes(manager, database.dialect, [{ height, position, hash }]);
        if (height === TILE_HEIGHT) covered = (position + 1) * width;
      }
    }
  } catch (error) {
    // A damaged history still opens and takes records. `verify` and each proof report the damage.
    if (!(error instanceof DamagedTreeError)) throw error;
  }
  return covered;
}

/** A node that has only pruned leaves is not wanted. */
async function firstMissing(manager: EntityManager, height: number, base: Base): Promise<number> {
  return Math.max(await nextPosition(manager, height), Math.floor(base.sequence / 2 ** height));
}

/** Stores all the nodes that are missing, in short transactions. `onProgress` gets a share from 0 to 1. */
export async function buildTree(
  database: Database,
  onProgress: (share: number) => void,
): Promise<void> {
  const { size, built } = await database.read(async (manager) => ({
    size: (await readHead(manager, database.dialect)).sequence,
    built: await firstMissing(manager, TILE_HEIGHT, await readBase(manager, database)),
  }));
  if (built >= tilesIn(size)) return;

  onProgress(built / tilesIn(size));
  for (;;) {
    const covered = await database.writeAndYield((manager) => growTree(manager, database, size));
    if (covered === undefined) return;
    onProgress(tilesIn(covered) / tilesIn(size));
  }
}
