import pLimit from 'p-limit';
import { DamageError, readingRecord, ReplacedError } from '../errors.js';
import { checkEntryHash } from '../format/digests.js';
import type { ChainHead } from '../format/record.js';
import type { HistoryStore } from '../store/store.js';
import { signCheckpoint, type SignedTreeHead } from '../tlog/checkpoint.js';
import type { TreeHead } from '../tlog/merkle.js';
import type { TiledTree } from '../tlog/tiled-tree.js';
import type { KeySource } from './key-file.js';

export interface SignedCheckpoint extends SignedTreeHead {
  readonly verifierKey: string;
}

/**
 * Signs a server's checkpoints, but only while the history still holds all that this server has
 * signed or written. Otherwise, after records were lost, it could sign two roots for one size.
 */
export class CheckpointSigner {
  private readonly oneAtATime = pLimit(1);
  private lastSigned: TreeHead | undefined;
  /** If the last attempt to sign found that records were lost, this is the evidence. */
  private loss: string | undefined;

  constructor(
    private readonly store: HistoryStore,
    private readonly signingKey: KeySource,
    private readonly writer: { readonly newest: ChainHead | undefined },
  ) {}

  /** Signs all committed records. `tree` must be unused, or its cache could lack the newest. */
  async sign(tree: TiledTree): Promise<SignedCheckpoint> {
    const signer = await this.signingKey();
    const head = await this.oneAtATime(async () => {
      // The writer's newest record is noted first, so that the head read next must include it.
      const written = this.writer.newest;
      const newest = await this.readHead(tree);
      this.loss = await this.findLoss(tree, newest.size, written);
      if (this.loss !== undefined) throw new ReplacedError('sign', this.store.location, this.loss);
      return (this.lastSigned = newest);
    });
    return { ...head, note: signCheckpoint(head, signer), verifierKey: signer.verifier.encode() };
  }

  private async readHead(tree: TiledTree): Promise<TreeHead> {
    const newest = await this.store.newest();
    const size = newest?.sequence ?? 0;
    // Only the newest hash needs this check. Any other is confirmed by the next one's previousHash.
    if (newest !== null) readingRecord(newest, () => checkEntryHash(newest, newest.hash));
    if (size < tree.prefix.sequence) throw new DamageError('it ends before its base');
    return { size, root: await tree.hashOf({ start: 0, end: size }) };
  }

  /** Returns evidence that records which this server wrote or signed are gone, if they are. */
  private async findLoss(
    tree: TiledTree,
    size: number,
    written?: ChainHead,
  ): Promise<string | undefined> {
    const signed = this.lastSigned;
    if (written && (written.sequence > size || !(await this.store.holds(written)))) {
      return `it no longer holds record ${written.sequence}`;
    }
    const isPruned = (count = Infinity): boolean => count < tree.prefix.sequence;
    if (signed && !isPruned(signed.size)) {
      const root = signed.size <= size && (await tree.hashOf({ start: 0, end: signed.size }));
      if (root !== signed.root) return `it does not extend the checkpoint of size ${signed.size}`;
    }
    // Pruned records can no longer be compared, so the result of the previous check stands.
    return isPruned(signed?.size) || isPruned(written?.sequence) ? this.loss : undefined;
  }
}
