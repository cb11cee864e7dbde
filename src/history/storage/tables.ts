import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { COMPUTATION, type ComputationRow, PAYLOAD, type PayloadRow } from './entities.js';
import { insertRows } from './insert.js';

/** A statement takes 32,766 values; this many rows stay well inside that. */
export const MAX_ROWS_PER_INSERT = 500;

export type Head = Pick<ComputationRow, 'sequence' | 'hash' | 'createdAt'>;

export function computations(manager: EntityManager): SelectQueryBuilder<ComputationRow> {
  return manager.createQueryBuilder<ComputationRow>(COMPUTATION, 'c');
}

/** In plain SQL, because it runs inside every commit's lock. */
export async function readHead(manager: EntityManager): Promise<Head | null> {
  const [head] = await manager.query<{ sequence: number; hash: Buffer; createdAt: unknown }[]>(
    `SELECT sequence, hash, "createdAt" FROM ${COMPUTATION} ORDER BY sequence DESC LIMIT 1`,
  );
  if (head === undefined) return null;
  return {
    sequence: head.sequence,
    hash: head.hash.toString('hex'),
    createdAt: Number(head.createdAt),
  };
}

export async function readPayloads(
  manager: EntityManager,
  hashes: readonly string[],
): Promise<PayloadRow[]> {
  return manager
    .createQueryBuilder<PayloadRow>(PAYLOAD, 'p')
    .where('p.hash IN (:...hashes)', { hashes: hashes.map((hash) => Buffer.from(hash, 'hex')) })
    .getMany();
}

/** A payload that is stored already, or given twice, is stored once. */
export async function insertRecords(
  manager: EntityManager,
  rows: readonly ComputationRow[],
  payloads: readonly PayloadRow[],
): Promise<void> {
  const distinct = [...new Map(payloads.map((payload) => [payload.hash, payload])).values()];
  if (distinct.length > 0) await insertRows(manager, PAYLOAD, distinct, 'ignore');
  if (rows.length > 0) await insertRows(manager, COMPUTATION, rows, 'fail');
}
