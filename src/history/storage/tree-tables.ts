// The statements on the tree's stored nodes and on the base.
import type { EntityManager } from 'typeorm';
import { type Base, NO_BASE } from '../format/base.js';
import { sha256 } from '../format/canonical-json.js';
import { STORED_HEIGHTS } from '../proof/compact-range.js';
import { type Hash, HASH_BYTES, type Subtree, type TreeNode } from '../proof/merkle.js';
import type { Database } from './database.js';
import type { Dialect } from './dialect.js';
import { BASE, COMPUTATION, TREE_NODE } from './entities.js';
import { selectList, sql } from './tables.js';

const ONE_ROOT = new RegExp(`.{1,${2 * HASH_BYTES}}`, 'g');

/** As it is stored, which may be damaged. */
export async function readBase(manager: EntityManager, database: Database): Promise<Base> {
  if (!(await database.hasTree(manager))) return NO_BASE;
  const [row] = await manager.query<(Omit<Base, 'roots'> & { roots: string | null })[]>(
    `SELECT ${selectList(database.dialect, BASE)} FROM ${BASE.name} ORDER BY sequence DESC LIMIT 1`,
  );
  return row === undefined ? NO_BASE : { ...row, roots: row.roots?.match(ONE_ROOT) ?? [] };
}

export async function writeBase(
  manager: EntityManager,
  dialect: Dialect,
  base: Base,
): Promise<void> {
  await manager.query(`DELETE FROM ${BASE.name}`);
  await dialect.insert(manager, BASE, [{ ...base, roots: base.roots.join('') }]);
}

/** A node whose row is damaged has no hash. Trusted, it would have the server sign a second tree. */
export type StoredNode = Subtree & { readonly hash: Hash | undefined };

/** Up to `limit` stored nodes of one height, from `position` on. */
export async function readNodes(
  manager: EntityManager,
  dialect: Dialect,
  { height, position, limit }: Record<'height' | 'position' | 'limit', number>,
): Promise<StoredNode[]> {
  const rows = await sql<TreeNode & { checksum: string }>(
    manager,
    `SELECT ${selectList(dialect, TREE_NODE)} FROM ${TREE_NODE.name}
      WHERE height = ? AND "position" >= ? ORDER BY "position" LIMIT ?`,
    [height, position, limit],
  );
  return rows.map((row) => (row.checksum === checksumOf(row) ? row : { ...row, hash: undefined }));
}

function checksumOf({ height, position, hash }: TreeNode): string {
  return sha256(`${height}:${position}:${hash}`);
}

/** The hashes and links of the records in a range of sequence numbers, both inclusive. */
export function readRecordHashes(
  manager: EntityManager,
  dialect: Dialect,
  low: number,
  high: number,
): Promise<{ sequence: number; hash: Hash; previousHash: Hash }[]> {
  return sql(
    manager,
    `SELECT ${selectList(dialect, COMPUTATION, ['sequence', 'hash', 'previousHash'])} FROM ${COMPUTATION.name}
      WHERE sequence BETWEEN ? AND ?`,
    [low, high],
  );
}

/** The position after that of the last node stored at this height. */
export async function nextPosition(manager: EntityManager, height: number): Promise<number> {
  const [row] = await sql<{ last: number | null }>(
    manager,
    `SELECT MAX("position") AS last FROM ${TREE_NODE.name} WHERE height = ?`,
    [height],
  );
  return (row?.last ?? -1) + 1;
}

export function insertNodes(
  manager: EntityManager,
  dialect: Dialect,
  nodes: readonly TreeNode[],
): Promise<void> {
  return dialect.insert(
    manager,
    TREE_NODE,
    nodes.map((node) => ({ ...node, checksum: checksumOf(node) })),
  );
}

/** Removes the nodes that have no leaf beyond the first `size`. */
export async function deleteNodesWithin(manager: EntityManager, size: number): Promise<void> {
  for (const height of STORED_HEIGHTS) {
    await sql(manager, `DELETE FROM ${TREE_NODE.name} WHERE height = ? AND "position" < ?`, [
      height,
      Math.floor(size / 2 ** height),
    ]);
  }
}

/** Whether a node is stored that no records make up. One statement, so that no append comes between. */
export async function hasStrayNode(manager: EntityManager, database: Database): Promise<boolean> {
  if (!(await database.hasTree(manager))) return false;
  const size = `(SELECT COALESCE(MAX(sequence), 0) FROM ${COMPUTATION.name})`;
  const inTree = STORED_HEIGHTS.map(
    (height) => `(height = ${height} AND "position" BETWEEN 0 AND ${size} / ${2 ** height} - 1)`,
  );
  const strays = await manager.query<unknown[]>(
    `SELECT 1 FROM ${TREE_NODE.name} WHERE NOT (${inTree.join(' OR ')}) LIMIT 1`,
  );
  return strays.length > 0;
}
