import pLimit from 'p-limit';
import { DamageError, readingRecord, ReplacedError } from '../errors.js';
import { checkEntryHash } from '../format/digests.js';
import type { ChainHead } from '../format/record.js';
import type { HistoryStore } from '../store/store.js';
import { signCheckpoint } from '../tlog/checkpoint.js';
import type { TreeHead } from '../tlog/merkle.js';
import type { TiledTree } from '../tlog/tiled-tree.js';
import type { KeySource } from './key-file.js';

export interface SignedCheckpoint extends TreeHead {
  readonly note: string;
  readonly verifierKey: string;
}

/**
 * Signs a server's checkpoints, but only if they extend everything that it has signed or written.
 * Otherwise a history that had lost records could get two roots signed for one size.
 */
export class CheckpointSigner {
  private readonly oneAtATime = pLimit(1);
  private signed: TreeHead | undefined;
  private loss: string | undefined;

  constructor(
    private readonly store: HistoryStore,
    private readonly signingKey: KeySource,
    private readonly writer: { readonly newest: ChainHead | undefined },
  ) {}

  /** Signs the committed records. `tree` must have read no tile yet. */
  async sign(tree: TiledTree): Promise<SignedCheckpoint> {
    const signer = await this.signingKey();
    const head = await this.oneAtATime(async () => {
      // This is read first, so the head that is read next must include it.
      const written = this.writer.newest;
      const newest = await this.readHead(tree);
      this.loss = await this.findLoss(tree, newest.size, written);
      if (this.loss !== undefined) throw new ReplacedError('sign', this.store.location, this.loss);
      return (this.signed = newest);
    });
    return { ...head, note: signCheckpoint(head, signer), verifierKey: signer.verifier.encode() };
  }

  private async readHead(tree: TiledTree): Promise<TreeHead> {
    const newest = await this.store.newest();
    const size = newest?.sequence ?? 0;
    // Only the newest hash needs this check, since the next record's link confirms any other.
    if (newest !== null) readingRecord(newest, () => checkEntryHash(newest, newest.hash));
    if (size < tree.prefix.sequence) throw new DamageError('it ends before its base');
    return { size, root: await tree.hashOf({ start: 0, end: size }) };
  }

  private async findLoss(
    tree: TiledTree,
    size: number,
    written?: ChainHead,
  ): Promise<string | undefined> {
    const { signed } = this;
    if (written && (written.sequence > size || !(await this.store.holds(written)))) {
      return `it no longer holds record ${written.sequence}`;
    }
    // Pruned records can no longer be compared, so the previous finding still applies.
    const isPruned = (count = Infinity): boolean => count < tree.prefix.sequence;
    if (signed && !isPruned(signed.size)) {
      const root = signed.size <= size && (await tree.hashOf({ start: 0, end: signed.size }));
      if (root !== signed.root) return `it does not extend the checkpoint of size ${signed.size}`;
    }
    return isPruned(signed?.size) || isPruned(written?.sequence) ? this.loss : undefined;
  }
}
