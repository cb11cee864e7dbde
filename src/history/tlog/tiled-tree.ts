import { DamageError } from '../errors.js';
import { type PrunedPrefix, isValidPrefix } from '../format/pruned-prefix.js';
import { TILE_HEIGHT, TILE_WIDTH } from './compact-range.js';
import type { Hash, Span, Subtree } from './merkle.js';
import { joinSubtrees, nodeHash, spanOf, subtreesOf } from './merkle.js';

/** Hashes of one height, by position. */
export type Tile = ReadonlyMap<number, Hash>;

/** The tree's only way to storage. */
export interface HashReader {
  /** The 256 leaves or stored nodes from `first` on, less any that is missing or damaged. */
  readTile(first: Subtree): Promise<Tile>;
}

/**
 * Gives the hash of any node. One between two stored levels is hashed from the tile below it, so a
 * proof reads two tiles a level at most. A stored node that is missing is hashed from its leaves.
 */
export class TiledTree {
  private readonly hashes = new Map<string, Hash>();
  private readonly tiles = new Map<string, Tile>();

  constructor(
    private readonly reader: HashReader,
    readonly base: PrunedPrefix,
  ) {
    if (!isValidPrefix(base)) throw new DamageError('its base was changed');
    subtreesOf({ start: 0, end: base.sequence }).forEach((subtree, index) =>
      this.hashes.set(keyOf(subtree), base.roots[index] as Hash),
    );
  }

  async hashOf(node: Span): Promise<Hash> {
    const hashes: Hash[] = [];
    for (const subtree of subtreesOf(node)) hashes.push(await this.hashOfSubtree(subtree));
    return joinSubtrees(hashes);
  }

  async hashesOf(nodes: readonly Span[]): Promise<Hash[]> {
    const hashes: Hash[] = [];
    for (const node of nodes) hashes.push(await this.hashOf(node));
    return hashes;
  }

  /** Never looks at what is stored for the subtree itself. */
  async hashOfChildren({ height, position }: Subtree): Promise<Hash> {
    if (height === 0) throw DamageError.inRecord(position + 1, 'is missing or damaged');
    return nodeHash(
      await this.hashOfSubtree({ height: height - 1, position: 2 * position }),
      await this.hashOfSubtree({ height: height - 1, position: 2 * position + 1 }),
    );
  }

  private async hashOfSubtree(subtree: Subtree): Promise<Hash> {
    const key = keyOf(subtree);
    const hash =
      this.hashes.get(key) ??
      (await this.storedHash(subtree)) ??
      (await this.hashOfChildren(subtree));
    this.hashes.set(key, hash);
    return hash;
  }

  private async storedHash({ height, position }: Subtree): Promise<Hash | undefined> {
    // What a prune has yet to delete is no longer verified, and so is not trusted.
    const isPruned = spanOf({ height, position }).end <= this.base.sequence;
    if (isPruned || height % TILE_HEIGHT !== 0) return undefined;
    const first = { height, position: position - (position % TILE_WIDTH) };
    const tile = this.tiles.get(keyOf(first)) ?? (await this.reader.readTile(first));
    this.tiles.set(keyOf(first), tile);
    return tile.get(position);
  }
}

function keyOf({ height, position }: Subtree): string {
  return `${height}/${position}`;
}
