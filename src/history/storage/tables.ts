import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { COMPUTATION, type ComputationRow, PAYLOAD, type PayloadRow } from './entities.js';

/** A statement takes 32,766 values; this many rows stay well inside that. */
export const MAX_ROWS_PER_INSERT = 500;

export type Head = Pick<ComputationRow, 'sequence' | 'hash' | 'createdAt'>;

export function computations(manager: EntityManager): SelectQueryBuilder<ComputationRow> {
  return manager.createQueryBuilder<ComputationRow>(COMPUTATION, 'c');
}

export async function readHead(manager: EntityManager): Promise<Head | null> {
  return computations(manager)
    .select(['c.sequence', 'c.hash', 'c.createdAt'])
    .orderBy('c.sequence', 'DESC')
    .limit(1)
    .getOne();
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
  const insert = manager.createQueryBuilder().insert().updateEntity(false);
  if (distinct.length > 0) await insert.clone().into(PAYLOAD).values(distinct).orIgnore().execute();
  if (rows.length > 0)
    await insert
      .into(COMPUTATION)
      .values([...rows])
      .execute();
}
