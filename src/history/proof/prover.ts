import { setImmediate as nextTurn } from 'node:timers/promises';
import { DamagedTreeError } from '../errors.js';
import { codecOf } from '../format/codec.js';
import { checkExcerptHashes } from '../format/digests.js';
import type { Excerpt } from '../format/record.js';
import type { Database } from '../storage/database.js';
import { computations, readRows } from '../storage/tables.js';
import { readBase } from '../storage/tree-tables.js';
import { signCheckpoint } from './checkpoint.js';
import type { Signer } from './keys.js';
import { type Hash, leafHash, type Span, type TreeHead } from './merkle.js';
import { consistencySpans, inclusionSpans, provesInclusion } from './proofs.js';
import { makeReceipt } from './receipt.js';
import { StoredTree, type TileReader } from './stored-tree.js';

export interface SignedCheckpoint extends TreeHead {
  readonly note: string;
  readonly verifierKey: string;
}

export type Consistency =
  | { readonly proof: readonly Hash[] }
  | { readonly proof?: undefined; readonly pruned: number; readonly size: number };

/** The committed records at one moment. */
interface Snapshot {
  readonly tree: StoredTree;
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
    private readonly database: Database,
    private readonly signer: Signer,
    private readonly beforeTile: () => void,
  ) {}

  checkpoint(): Promise<SignedCheckpoint> {
    return this.withSnapshot(0, ({ checkpoint }) => Promise.resolve(checkpoint));
  }

  /** Null if the record has been pruned since it was read. */
  receipt(excerpt: Excerpt): Promise<string | null> {
    const { sequence } = excerpt.entry;
    checkExcerptHashes(excerpt);
    return this.withSnapshot(sequence, async ({ tree, checkpoint }) => {
      if (sequence <= tree.base.sequence) return null;
      if (sequence > checkpoint.size) throw new DamagedTreeError(`record ${sequence} is missing`);
      const proof = await hashesOf(tree, inclusionSpans(sequence - 1, checkpoint.size));
      // Its holder might learn only years later that a receipt was worthless.
      if (!provesInclusion(proof, leafHash(excerpt.hash), sequence - 1, checkpoint)) {
        throw new DamagedTreeError(`its stored nodes do not match record ${sequence}`);
      }
      return makeReceipt(excerpt, proof, checkpoint.note);
    });
  }

  /** Gives the sizes that the history spans in place of a proof that would go beyond them. */
  consistency(from: number, to: number): Promise<Consistency> {
    return this.withSnapshot(to, async ({ tree, checkpoint: { size } }) => {
      const pruned = tree.base.sequence;
      if (from < pruned || to > size) return { pruned, size };
      return { proof: await hashesOf(tree, consistencySpans(from, to)) };
    });
  }

  private async withSnapshot<T>(size: number, work: (at: Snapshot) => Promise<T>): Promise<T> {
    if (this.snapshot !== undefined && this.snapshot.checkpoint.size < size) {
      this.snapshot = undefined;
    }
    for (;;) {
      const tree = this.snapshot?.tree ?? (await this.openTree());
      try {
        return await work((this.snapshot ??= { tree, checkpoint: await this.signNewest(tree) }));
      } catch (error) {
        // A prune that moved the base meanwhile explains why something was not there.
        const isOutdated =
          error instanceof DamagedTreeError &&
          (await this.openTree()).base.sequence > tree.base.sequence;
        if (!isOutdated) throw error;
        this.snapshot = undefined;
      }
    }
  }

  private async openTree(): Promise<StoredTree> {
    const { database } = this;
    const readTile: TileReader = async (work) => {
      this.beforeTile();
      // SQLite is read on the event loop, and one request may need many tiles.
      await nextTurn();
      return database.read(work);
    };
    const base = await database.read((manager) => readBase(manager, database));
    return new StoredTree(readTile, database.dialect, base);
  }

  /** The reading connection sees only what has been committed, so nothing else is ever signed. */
  private async signNewest(tree: StoredTree): Promise<SignedCheckpoint> {
    const { database, signer } = this;
    const [newest] = await database.read((manager) =>
      readRows(
        manager,
        database.dialect,
        computations(manager).orderBy('c.sequence', 'DESC').limit(1),
      ),
    );
    const size = newest?.sequence ?? 0;
    // Every other record's hash has the next record to vouch for it.
    if (newest !== undefined && codecOf(newest).hash(newest) !== newest.hash) {
      throw new DamagedTreeError(`record ${size} does not match its hash`);
    }
    if (size < tree.base.sequence) throw new DamagedTreeError('it ends before its base');
    const head = { size, root: await tree.hashOf({ start: 0, end: size }) };
    return { ...head, note: signCheckpoint(head, signer), verifierKey: signer.verifier.encode() };
  }
}

async function hashesOf(tree: StoredTree, spans: readonly Span[]): Promise<Hash[]> {
  const hashes: Hash[] = [];
  for (const span of spans) hashes.push(await tree.hashOf(span));
  return hashes;
}
