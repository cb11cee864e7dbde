// The statements that more than one part of the history runs.
import type { EntityManager, ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { GENESIS, type Head } from '../format/record.js';
import type { Dialect } from './dialect.js';
import { COMPUTATION, PAYLOAD, type Table } from './entities.js';
import type { PayloadRow } from './payload.js';
import type { ComputationRow } from './row.js';

/** With its payloads, a batch this long stays well inside the values that a statement takes. */
export const MAX_BATCH_ROWS = 500;

export type Query = SelectQueryBuilder<ObjectLiteral>;

/** A query of the computation table, which it calls `c`. */
export function computations(manager: EntityManager): Query {
  return manager.createQueryBuilder(COMPUTATION.name, 'c');
}

/** As plain rows: building TypeORM's entities would take longer than reading them. */
export function readRows(
  manager: EntityManager,
  dialect: Dialect,
  query: Query,
): Promise<ComputationRow[]> {
  const [text, parameters] = query.select(selectList(dialect, COMPUTATION)).getQueryAndParameters();
  return dialect.readRows(manager, COMPUTATION, text, parameters) as Promise<ComputationRow[]>;
}

const HEAD_COLUMNS: readonly (keyof Head)[] = ['sequence', 'hash', 'createdAt'];

/** In plain SQL, because it runs inside every commit's lock. */
export async function readHead(manager: EntityManager, dialect: Dialect): Promise<Head> {
  const [head] = await manager.query<Head[]>(
    `SELECT ${selectList(dialect, COMPUTATION, HEAD_COLUMNS)} FROM ${COMPUTATION.name}
      ORDER BY sequence DESC LIMIT 1`,
  );
  return head ?? GENESIS;
}

export async function readHash(
  manager: EntityManager,
  dialect: Dialect,
  sequence: number,
): Promise<string | undefined> {
  const [row] = await sql<{ hash: string }>(
    manager,
    `SELECT ${selectList(dialect, COMPUTATION, ['hash'])} FROM ${COMPUTATION.name} WHERE sequence = ?`,
    [sequence],
  );
  return row?.hash;
}

export function readPayloads(
  manager: EntityManager,
  dialect: Dialect,
  hashes: readonly string[],
): Promise<PayloadRow[]> {
  return manager
    .createQueryBuilder(PAYLOAD.name, 'p')
    .select(selectList(dialect, PAYLOAD))
    .where('p.hash IN (:...hashes)', { hashes: hashes.map((hash) => Buffer.from(hash, 'hex')) })
    .getRawMany<PayloadRow>();
}

export async function insertRecords(
  manager: EntityManager,
  dialect: Dialect,
  rows: readonly ComputationRow[],
  payloads: readonly PayloadRow[],
): Promise<void> {
  const distinct = [...new Map(payloads.map((payload) => [payload.hash, payload])).values()];
  if (distinct.length > 0) await dialect.insert(manager, PAYLOAD, distinct);
  if (rows.length > 0) await dialect.insert(manager, COMPUTATION, rows);
}

/** Runs a statement that has a `?` for each parameter, in either database. */
export function sql<Row>(
  manager: EntityManager,
  statement: string,
  parameters: readonly unknown[],
): Promise<Row[]> {
  const { driver } = manager.dataSource;
  let index = 0;
  const text = statement.replaceAll('?', () => driver.createParameter('', index++));
  return manager.query(text, [...parameters]);
}

export function selectList(dialect: Dialect, { columns }: Table, only?: readonly string[]): string {
  return Object.entries(columns)
    .filter(([name]) => only?.includes(name) ?? true)
    .map(([name, { column }]) => `${dialect.select(`"${name}"`, column)} AS "${name}"`)
    .join();
}
