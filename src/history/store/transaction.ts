import { type EntityManager, In, LessThan } from 'typeorm';
import { Base as BaseEntity } from '../entities/base.js';
import { Computation } from '../entities/computation.js';
import { Payload } from '../entities/payload.js';
import { TreeNode as NodeEntity } from '../entities/tree-node.js';
import type { PrunedPrefix } from '../format/pruned-prefix.js';
import { STORED_HEIGHTS } from '../tlog/compact-range.js';
import type { TreeNode } from '../tlog/merkle.js';
import type { Database, Work } from './database.js';
import type { ComputationRow } from './row.js';
import { insertAll, numberParameter, type Range, whereSequenceIn } from './sql.js';
import { checksumOf, Tables } from './tables.js';

/** This overwrites a stored payload that differs, so that no new record refers to a damaged one. */
const REPAIR_PAYLOAD = `ON CONFLICT (hash) DO UPDATE SET content = excluded.content
  WHERE payload.content <> excluded.content`;

/** A transaction changes the history while it holds the write lock. */
export class Transaction extends Tables {
  constructor(
    database: Database,
    private readonly manager: EntityManager,
  ) {
    super(database);
  }

  protected query<T>(work: Work<T>): Promise<T> {
    return work(this.manager);
  }

  async append(rows: readonly ComputationRow[], payloads: readonly Payload[]): Promise<void> {
    const distinct = [...new Map(payloads.map((payload) => [payload.hash, payload])).values()];
    await insertAll(this.manager, this.database.dialect, Payload, distinct, REPAIR_PAYLOAD);
    await insertAll(this.manager, this.database.dialect, Computation, rows);
  }

  bulkLoad(fill: () => Promise<void>): Promise<void> {
    return this.database.dialect.bulkLoad(this.manager, fill);
  }

  addNodes(nodes: readonly TreeNode[]): Promise<void> {
    const rows = nodes.map((node) => ({ ...node, checksum: checksumOf(node) }));
    return insertAll(this.manager, this.database.dialect, NodeEntity, rows);
  }

  /** Prunes the records that the prefix covers. Their rows stay until `deleteRecords`. */
  async setPrefix(prefix: PrunedPrefix): Promise<void> {
    await this.manager.deleteAll(BaseEntity);
    await this.manager.insert(BaseEntity, { ...prefix });
  }

  /** Deletes pruned rows, and the Merkle tree's nodes that cover only pruned records. */
  async deleteRecords(range: Range): Promise<void> {
    await this.manager.delete(Computation, whereSequenceIn(range));
    for (const height of STORED_HEIGHTS) {
      const position = LessThan(numberParameter(Math.floor(range.high / 2 ** height)));
      await this.manager.delete(NodeEntity, { height, position });
    }
  }

  async deletePayloads(hashes: readonly string[]): Promise<void> {
    await this.manager.delete(Payload, { hash: In(hashes) });
  }
}
