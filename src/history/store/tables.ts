import { type DataSource, In, MoreThanOrEqual, type ObjectLiteral } from 'typeorm';
import { isTransient } from '../../errors.js';
import { oncePerObject } from '../../memo.js';
import type { Attempt } from '../attempts.js';
import { Base as BaseEntity } from '../entities/base.js';
import { DIGEST, TIME } from '../entities/columns.js';
import { Computation } from '../entities/computation.js';
import { Payload } from '../entities/payload.js';
import { TreeNode as NodeEntity } from '../entities/tree-node.js';
import { type PrunedPrefix, NOTHING_PRUNED } from '../format/pruned-prefix.js';
import {
  type ChainHead,
  GENESIS,
  type DatedHead,
  isDigest,
  MAX_SEQUENCE,
} from '../format/record.js';
import { sha256 } from '../platform.js';
import { TILE_WIDTH } from '../tlog/compact-range.js';
import { type Hash, leafHash, type Subtree, type TreeNode } from '../tlog/merkle.js';
import type { HashReader, Tile } from '../tlog/tiled-tree.js';
import type { Database, Work } from './database.js';
import { unpackPayload } from './payload.js';
import { type ComputationRow, TEXT_COLUMNS, type TextColumn } from './row.js';
import { NEWEST, numberParameter, type Query, whereSequenceIn } from './sql.js';
import { parseReference, type Payloads, storedErrorCode, type StoredText } from './stored-text.js';

/** A leaf or a stored node of the Merkle tree has no hash if its row is damaged. */
interface StoredNode {
  readonly position: number;
  readonly hash?: Hash | undefined;
}

export type StoredAttempt = ComputationRow & Attempt;

/** Every commit reads the newest record, so this SQL is cached: building it is the slow part. */
const headSqlOf = oncePerObject((source: DataSource) =>
  source
    .createQueryBuilder(Computation, 'c')
    .select(['sequence', 'hash', '"createdAt"'])
    .orderBy('c.sequence', 'DESC')
    .limit(1)
    .getQuery(),
);

/** This base class has the reads that both HistoryStore and Transaction offer. */
export abstract class Tables implements HashReader {
  constructor(protected readonly database: Database) {}

  protected abstract query<T>(work: Work<T>): Promise<T>;

  protected computations<T>(run: (query: Query) => Promise<T>): Promise<T> {
    return this.query((manager) => run(manager.createQueryBuilder(Computation, 'c')));
  }

  async head(): Promise<DatedHead> {
    const [head] = await this.query((manager) =>
      manager.query<Record<keyof DatedHead, unknown>[]>(headSqlOf(manager.dataSource)),
    );
    if (head === undefined) return GENESIS;
    const [hash, createdAt] = [
      DIGEST.transformer.from(head.hash),
      TIME.transformer.from(head.createdAt),
    ];
    return { sequence: head.sequence, hash, createdAt } as DatedHead;
  }

  /** The prefix is returned as it is stored, without being checked. */
  prunedPrefix(): Promise<PrunedPrefix> {
    return this.query(async (manager) => {
      if (!(await this.database.hasTree(manager))) return NOTHING_PRUNED;
      const [prefix] = await manager.find(BaseEntity, NEWEST);
      return prefix ?? NOTHING_PRUNED;
    });
  }

  /** Of the pruned records only the last can be checked, so any earlier one counts as present. */
  async holds({ sequence, hash }: ChainHead): Promise<boolean> {
    const [record] = await this.readLinks(sequence, sequence);
    if (record?.hash === hash) return true;
    const prefix = await this.prunedPrefix();
    return prefix.sequence > sequence || prefix.hash === hash;
  }

  /** Reads the payloads that these columns refer to. A damaged one does not affect the rest. */
  async texts(columns: readonly StoredText[]): Promise<Payloads> {
    const distinct = new Set(columns.filter(parseReference));
    const references = [...distinct].flatMap((stored) => parseReference(stored) ?? []);
    if (references.length === 0) return new Map();
    const hash = In(references.map((reference) => reference.hash));
    const payloads = await this.query((manager) => manager.findBy(Payload, { hash }));
    const contents = new Map(payloads.map((payload) => [payload.hash, payload.content]));
    const unpacked = references.map(
      async (reference) =>
        [reference.stored, await unpackPayload(reference, contents.get(reference.hash))] as const,
    );
    return new Map(await Promise.all(unpacked));
  }

  /** Returns each GraphQL field's newest record, which is its final attempt if it has one. */
  async lastAttempts(requestIds: readonly string[]): Promise<StoredAttempt[]> {
    const last = await this.computations((query) =>
      query
        .select('MAX(c.sequence)', 'sequence')
        .where('c.requestId IN (:...requestIds)', { requestIds })
        .groupBy('c.requestId, c.responseKey')
        .getRawMany<{ sequence: number }>(),
    );
    if (last.length === 0) return [];
    const prefix = await this.prunedPrefix();
    const sequence = In(last.map((row) => row.sequence).filter((at) => at > prefix.sequence));
    const rows = await this.query((manager) => manager.findBy(Computation, { sequence }));
    const errors = await this.texts(
      rows.flatMap(({ status, outcome }) => (status === 'FAILED' ? [outcome] : [])),
    );
    return rows.map((row) =>
      Object.assign(row, { isFinal: !isTransient(storedErrorCode(row.outcome, errors)) }),
    );
  }

  async readTile(first: Subtree): Promise<Tile> {
    const nodes = await (first.height === 0
      ? this.readLeaves(first.position)
      : this.nodes(first, TILE_WIDTH));
    return new Map(nodes.flatMap(({ position, hash }) => (hash ? [[position, hash]] : [])));
  }

  /** Returns up to `take` stored nodes of one height, from this position on. */
  nodes({ height, position }: Subtree, take: number): Promise<StoredNode[]> {
    return this.query(async (manager) => {
      if (!(await this.database.hasTree(manager))) return [];
      const where: ObjectLiteral = { height, position: MoreThanOrEqual(numberParameter(position)) };
      const nodes = await manager.find(NodeEntity, { where, order: { position: 'ASC' }, take });
      return nodes.map((node) =>
        node.checksum === checksumOf(node) ? node : { position: node.position },
      );
    });
  }

  async nextPosition(height: number): Promise<number> {
    const last = await this.query((manager) => manager.maximum(NodeEntity, 'position', { height }));
    return (last ?? -1) + 1;
  }

  textColumns(
    after: number,
    limit: number,
  ): Promise<Pick<ComputationRow, 'sequence' | TextColumn>[]> {
    return this.computations((query) =>
      query
        .select(['sequence', ...TEXT_COLUMNS])
        .where('c.sequence > :after', { after: numberParameter(after) })
        .orderBy('c.sequence')
        .limit(limit)
        .getRawMany(),
    );
  }

  /** Leaf n is record n + 1, and is damaged if the next record's `previousHash` disagrees. */
  private async readLeaves(first: number): Promise<StoredNode[]> {
    const records = await this.readLinks(first + 1, Math.min(first + TILE_WIDTH + 1, MAX_SEQUENCE));
    const linked = new Map(records.map((next) => [next.sequence - 1, next.previousHash]));
    return records.map(({ sequence, hash }) => {
      const isIntact = isDigest(hash) && (linked.get(sequence) ?? hash) === hash;
      return { position: sequence - 1, hash: isIntact ? leafHash(hash) : undefined };
    });
  }

  private readLinks(low: number, high: number): Promise<(ChainHead & { previousHash: Hash })[]> {
    const select = { sequence: true, hash: true, previousHash: true };
    return this.query((manager) =>
      manager.find(Computation, { select, where: whereSequenceIn({ low, high }) }),
    );
  }
}

export function checksumOf({ height, position, hash }: TreeNode): string {
  return sha256(`${height}:${position}:${hash}`);
}
