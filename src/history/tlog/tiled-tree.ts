import { DamageError } from '../errors.js';
import { type PrunedPrefix, isValidPrefix } from '../format/pruned-prefix.js';
import { TILE_HEIGHT, TILE_WIDTH } from './compact-range.js';
import type { Hash, Span, Subtree } from './merkle.js';
import { joinSubtrees, nodeHash, spanOf, subtreesOf } from './merkle.js';

/** A tile's hashes are keyed by their position. */
export type Tile = ReadonlyMap<number, Hash>;

export interface HashReader {
  /** Reads the 256 leaves or stored nodes from `first` on, omitting missing or damaged ones. */
  readTile(first: Subtree): Promise<Tile>;
}

/**
 * Computes the hash of any node of the history's Merkle tree. One that is not stored is hashed from
 * its children, so a proof normally reads at most two tiles at each stored level.
 */
export class TiledTree {
  private readonly hashes = new Map<string, Hash>();
  private readonly tiles = new Map<string, Tile>();

  constructor(
    private readonly reader: HashReader,
    readonly prefix: PrunedPrefix,
  ) {
    if (!isValidPrefix(prefix)) throw new DamageError('its base was changed');
    // Pruned records cannot be read, so the hashes of their subtrees come from the prefix.
    subtreesOf({ start: 0, end: prefix.sequence }).forEach((subtree, index) =>
      this.hashes.set(keyOf(subtree), prefix.roots[index] as Hash),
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

  /** Computes the hash from the two children, and ignores any stored hash of the subtree itself. */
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
    // Pruned rows that await deletion are no longer verified, so they are not trusted.
    const isPruned = spanOf({ height, position }).end <= this.prefix.sequence;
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
