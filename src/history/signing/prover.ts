import { DamageError, readingRecord } from '../errors.js';
import { checkHashesWithoutRequest } from '../format/digests.js';
import type { RecordWithoutRequest } from '../format/record.js';
import type { HistoryStore } from '../store/store.js';
import { type Hash, leafHash } from '../tlog/merkle.js';
import { consistencySpans, inclusionSpans, provesInclusion } from '../tlog/proofs.js';
import { makeReceipt } from '../tlog/receipt.js';
import { type HashReader, TiledTree } from '../tlog/tiled-tree.js';
import type { CheckpointSigner, SignedCheckpoint } from './checkpoint-signer.js';

export type Consistency =
  | { readonly proof: readonly Hash[] }
  | { readonly proof?: undefined; readonly pruned: number; readonly size: number };

/** The committed records at one moment. */
interface Snapshot {
  readonly tree: TiledTree;
  readonly checkpoint: SignedCheckpoint;
}

/**
 * Makes one request's checkpoints and proofs, one at a time. They share a checkpoint, unless one
 * needs a record that came after it.
 */
export class Prover {
  private snapshot: Snapshot | undefined;

  /** `beforeTile` may throw, to stop a request that has read enough. */
  constructor(
    private readonly store: HistoryStore,
    private readonly notary: CheckpointSigner,
    private readonly beforeTile: () => void,
  ) {}

  checkpoint(): Promise<SignedCheckpoint> {
    return this.withSnapshot(0, ({ checkpoint }) => Promise.resolve(checkpoint));
  }

  /** Null if the record has been pruned since it was read. */
  receipt(excerpt: RecordWithoutRequest): Promise<string | null> {
    const { sequence } = excerpt.entry;
    readingRecord(excerpt.entry, () => checkHashesWithoutRequest(excerpt));
    return this.withSnapshot(sequence, async ({ tree, checkpoint }) => {
      if (sequence <= tree.base.sequence) return null;
      if (sequence > checkpoint.size) throw DamageError.inRecord(sequence, 'is missing');
      const proof = await tree.hashesOf(inclusionSpans(sequence - 1, checkpoint.size));
      // Its holder might learn only years later that a receipt was worthless.
      if (!provesInclusion(proof, leafHash(excerpt.hash), sequence - 1, checkpoint)) {
        throw DamageError.inRecord(sequence, 'does not match the stored tree');
      }
      return makeReceipt(excerpt, proof, checkpoint.note);
    });
  }

  /** Gives the sizes that the history spans in place of a proof that would go beyond them. */
  consistency(from: number, to: number): Promise<Consistency> {
    return this.withSnapshot(to, async ({ tree, checkpoint: { size } }) => {
      const pruned = tree.base.sequence;
      if (from < pruned || to > size) return { pruned, size };
      return { proof: await tree.hashesOf(consistencySpans(from, to)) };
    });
  }

  private async withSnapshot<T>(size: number, work: (at: Snapshot) => Promise<T>): Promise<T> {
    if (this.snapshot !== undefined && this.snapshot.checkpoint.size < size) {
      this.snapshot = undefined;
    }
    for (;;) {
      const tree = this.snapshot?.tree ?? (await this.openTree());
      try {
        return await work((this.snapshot ??= { tree, checkpoint: await this.notary.sign(tree) }));
      } catch (error) {
        // A prune that moved the base meanwhile explains why something was not there.
        const isOutdated =
          error instanceof DamageError && (await this.store.base()).sequence > tree.base.sequence;
        if (!isOutdated) throw error;
        this.snapshot = undefined;
      }
    }
  }

  private async openTree(): Promise<TiledTree> {
    const readTile: HashReader['readTile'] = (first) => {
      this.beforeTile();
      return this.store.readTile(first);
    };
    return new TiledTree({ readTile }, await this.store.base());
  }
}
