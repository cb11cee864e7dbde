import type { HistoryStore } from '../../src/history/store/store.js';
import type { Span, Subtree } from '../../src/history/tlog/merkle.js';
import { consistencySpans, inclusionSpans } from '../../src/history/tlog/proofs.js';
import { TiledTree } from '../../src/history/tlog/tiled-tree.js';
import { openTestStore, sql } from './database.js';
import { databaseWith } from './fixtures.js';
import { hashesOf, linesOf, pruneTo } from './histories.js';
import { naiveTree } from './oracles/merkle.js';

export async function openTree(store: HistoryStore) {
  const counts = { tiles: 0 };
  const readTile = (first: Subtree) => (counts.tiles++, store.readTile(first));
  const tree = new TiledTree({ readTile }, await store.prunedPrefix());
  return { hashesAt: async (spans: Span[]) => (await tree.hashesOf(spans)).join(), counts };
}

export async function storedNodes(location: string) {
  const rows = await sql(location, 'SELECT * FROM tree_node ORDER BY height, "position"');
  return rows.map(({ height, position, hash }) => [height, position, hash.toString('hex')]);
}

/**
 * Lists the roots and proofs on which a stored history and the naive tree differ at these sizes.
 */
export async function wrongProofs(pruned: number, sizes: number[]) {
  const lines = linesOf(Math.max(...sizes));
  const naive = naiveTree(hashesOf(lines));
  const location = await databaseWith(lines);
  if (pruned > 0) await pruneTo(location, pruned);
  const { hashesAt } = await openTree(await openTestStore(location));

  const wrong = [];
  for (const size of sizes.filter((size) => size >= pruned)) {
    if ((await hashesAt([{ start: 0, end: size }])) !== naive.hash(0, size)) wrong.push([size]);
    for (let at = pruned; at < size; at++) {
      if ((await hashesAt(inclusionSpans(at, size))) !== naive.inclusion(at, size).join())
        wrong.push(['inclusion', at, size]);
      if (at === 0) continue;
      if ((await hashesAt(consistencySpans(at, size))) !== naive.consistency(at, size).join())
        wrong.push(['consistency', at, size]);
    }
  }
  return wrong;
}
