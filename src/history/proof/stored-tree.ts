import type { EntityManager } from 'typeorm';
import { DamagedTreeError } from '../errors.js';
import { type Base, isSoundBase } from '../format/base.js';
import { digest } from '../format/fields.js';
import { MAX_SEQUENCE } from '../format/record.js';
import type { Work } from '../storage/database.js';
import type { Dialect } from '../storage/dialect.js';
import { readNodes, readRecordHashes, type StoredNode } from '../storage/tree-tables.js';
import { TILE_HEIGHT, TILE_WIDTH } from './compact-range.js';
import {
  type Hash,
  joinSubtrees,
  leafHash,
  nodeHash,
  type Span,
  spanOf,
  type Subtree,
  subtreesOf,
} from './merkle.js';

/** Runs the one statement that reads a tile. */
export type TileReader = <T>(work: Work<T>) => Promise<T>;

/** The hashes of 256 neighbouring leaves, or stored nodes of one height, by position. */
type Tile = ReadonlyMap<number, Hash>;

/**
 * Gives the hash of any node from the base, the stored nodes and the records. A node between two
 * stored levels is hashed from the tile below it, so a proof reads two tiles a level at most.
 * The stored nodes only save work: one that is damaged, or not there yet, is hashed from the records.
 */
export class StoredTree {
  private readonly hashes = new Map<string, Hash>();
  private readonly tiles = new Map<string, Tile>();

  constructor(
    private readonly read: TileReader,
    private readonly dialect: Dialect,
    readonly base: Base,
  ) {
    if (!isSoundBase(base)) throw new DamagedTreeError('its base was changed');
    subtreesOf({ start: 0, end: base.sequence }).forEach((subtree, index) =>
      this.hashes.set(keyOf(subtree), base.roots[index] as Hash),
    );
  }

  async hashOf(node: Span): Promise<Hash> {
    const hashes: Hash[] = [];
    for (const subtree of subtreesOf(node)) hashes.push(await this.hashOfSubtree(subtree));
    return joinSubtrees(hashes);
  }

  /** Never looks at what is stored for the subtree itself. */
  async hashOfChildren({ height, position }: Subtree): Promise<Hash> {
    if (height === 0) throw new DamagedTreeError(`record ${position + 1} is missing or damaged`);
    return nodeHash(
      await this.hashOfSubtree({ height: height - 1, position: 2 * position }),
      await this.hashOfSubtree({ height: height - 1, position: 2 * position + 1 }),
    );
  }

  private async hashOfSubtree(subtree: Subtree): Promise<Hash> {
    const key = keyOf(subtree);
    const hash =
      this.hashes.get(key) ??
      (await this.hashFromTile(subtree)) ??
      (await this.hashOfChildren(subtree));
    this.hashes.set(key, hash);
    return hash;
  }

  /** Undefined unless the tile has every hash below the subtree. */
  private async hashFromTile({ height, position }: Subtree): Promise<Hash | undefined> {
    const levels = height % TILE_HEIGHT;
    const first = position * 2 ** levels;
    const tile = await this.tileAt(height - levels, first - (first % TILE_WIDTH));
    const hashBelow = (start: number, count: number): Hash | undefined => {
      if (count === 1) return tile.get(start);
      const left = hashBelow(start, count / 2);
      const right = left && hashBelow(start + count / 2, count / 2);
      return left && right && nodeHash(left, right);
    };
    return hashBelow(first, 2 ** levels);
  }

  private async tileAt(height: number, position: number): Promise<Tile> {
    const key = keyOf({ height, position });
    const tile = this.tiles.get(key) ?? (await this.readTile(height, position));
    this.tiles.set(key, tile);
    return tile;
  }

  private async readTile(height: number, first: number): Promise<Tile> {
    const stored = await this.read((manager) =>
      height === 0
        ? readLeaves(manager, this.dialect, first)
        : readNodes(manager, this.dialect, { height, position: first, limit: TILE_WIDTH }),
    );
    const tile = new Map<number, Hash>();
    for (const node of stored) {
      // What a prune has yet to delete is no longer verified, and so is not trusted.
      const isPruned = spanOf(node).end <= this.base.sequence;
      if (!isPruned && node.hash !== undefined) tile.set(node.position, node.hash);
    }
    return tile;
  }
}

/** A record's hash counts as damaged if the next record has another for it. */
async function readLeaves(
  manager: EntityManager,
  dialect: Dialect,
  first: number,
): Promise<StoredNode[]> {
  const last = Math.min(first + TILE_WIDTH + 1, MAX_SEQUENCE);
  const records = await readRecordHashes(manager, dialect, first + 1, last);
  const links = new Map(records.map(({ sequence, previousHash }) => [sequence - 1, previousHash]));
  return records.map(({ sequence, hash }) => {
    const isSound = digest.schema.safeParse(hash).success && (links.get(sequence) ?? hash) === hash;
    return { height: 0, position: sequence - 1, hash: isSound ? leafHash(hash) : undefined };
  });
}

function keyOf({ height, position }: Subtree): string {
  return `${height}/${position}`;
}
