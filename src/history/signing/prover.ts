import { DamageError, readingRecord } from '../errors.js';
import { checkHashesWithoutRequest } from '../format/digests.js';
import type { RecordWithoutRequest } from '../format/record.js';
import type { HistoryStore } from '../store/store.js';
import { type Hash, leafHash } from '../tlog/merkle.js';
import { consistencySpans, inclusionSpans, provesInclusion } from '../tlog/proofs.js';
import { makeReceipt } from '../tlog/receipt.js';
import { type HashReader, TiledTree } from '../tlog/tiled-tree.js';
import type { CheckpointSigner, SignedCheckpoint } from './checkpoint-signer.js';

/** This is a consistency proof or, if none can be made, the counts of pruned and of all records. */
export type Consistency =
  | { readonly proof: readonly Hash[] }
  | { readonly proof?: undefined; readonly pruned: number; readonly size: number };

interface Snapshot {
  readonly tree: TiledTree;
  readonly checkpoint: SignedCheckpoint;
}

/**
 * Makes the checkpoints, receipts and consistency proofs for one API call, which must ask for them
 * one at a time. They all use the same checkpoint, until one needs a record that is newer.
 */
export class Prover {
  private snapshot: Snapshot | undefined;

  /** `beforeReadingTile` may throw, to stop a request that has read too many hashes. */
  constructor(
    private readonly store: HistoryStore,
    private readonly signer: CheckpointSigner,
    private readonly beforeReadingTile: () => void,
  ) {}

  checkpoint(): Promise<SignedCheckpoint> {
    return this.withSnapshot(0, ({ checkpoint }) => Promise.resolve(checkpoint));
  }

  /** Returns the signed proof that the history holds this record, or null if it is now pruned. */
  receipt(record: RecordWithoutRequest): Promise<string | null> {
    const { sequence } = record.entry;
    readingRecord(record.entry, () => checkHashesWithoutRequest(record));
    return this.withSnapshot(sequence, async ({ tree, checkpoint }) => {
      if (sequence <= tree.prefix.sequence) return null;
      if (sequence > checkpoint.size) throw DamageError.inRecord(sequence, 'is missing');
      const proof = await tree.hashesOf(inclusionSpans(sequence - 1, checkpoint.size));
      // The proof is checked now, or its holder might learn only years later that it is invalid.
      if (!provesInclusion(proof, leafHash(record.hash), sequence - 1, checkpoint)) {
        throw DamageError.inRecord(sequence, 'does not match the stored tree');
      }
      return makeReceipt(record, proof, checkpoint.note);
    });
  }

  /** Proves that the tree of `to` records extends that of `from`, if both can still be computed. */
  consistency(from: number, to: number): Promise<Consistency> {
    return this.withSnapshot(to, async ({ tree, checkpoint: { size } }) => {
      const pruned = tree.prefix.sequence;
      if (from < pruned || to > size) return { pruned, size };
      return { proof: await tree.hashesOf(consistencySpans(from, to)) };
    });
  }

  private async withSnapshot<T>(minSize: number, work: (at: Snapshot) => Promise<T>): Promise<T> {
    if (this.snapshot !== undefined && this.snapshot.checkpoint.size < minSize) {
      this.snapshot = undefined;
    }
    for (;;) {
      const tree = this.snapshot?.tree ?? (await this.openTree());
      try {
        return await work((this.snapshot ??= { tree, checkpoint: await this.signer.sign(tree) }));
      } catch (error) {
        // A concurrent prune can look like damage. In that case a new snapshot is taken.
        const isOutdated =
          error instanceof DamageError &&
          (await this.store.prunedPrefix()).sequence > tree.prefix.sequence;
        if (!isOutdated) throw error;
        this.snapshot = undefined;
      }
    }
  }

  private async openTree(): Promise<TiledTree> {
    const readTile: HashReader['readTile'] = (first) => {
      this.beforeReadingTile();
      return this.store.readTile(first);
    };
    return new TiledTree({ readTile }, await this.store.prunedPrefix());
  }
}
