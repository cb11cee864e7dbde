import type { EntityManager, EntityTarget, ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { Between } from 'typeorm';
import { BYTES, DIGEST } from '../entities/columns.js';
import { Computation } from '../entities/computation.js';
import { groupsOf } from '../groups.js';
import type { Dialect } from './dialect.js';

/** This is a query of the computation table, whose alias is `c`. */
export type Query = SelectQueryBuilder<Computation>;

/**
 * Turns a number into text, so that it is bound as a parameter. TypeORM would inline a number in
 * SQLite's SQL, and so prepare a new statement for each value, in memory that the garbage collector
 * does not count.
 */
export function numberParameter(value: number): string {
  return String(value);
}

export const NEWEST = { order: { sequence: 'DESC' }, take: 1 } as const;

/** A range of sequences includes both ends. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

export function whereSequenceIn({ low, high }: Range): ObjectLiteral {
  return { sequence: Between(numberParameter(low), numberParameter(high)) };
}

/** Works like `repository.insert`, but is faster, since it reuses its prepared statements. */
export async function insertAll<Entity extends ObjectLiteral>(
  manager: EntityManager,
  dialect: Dialect,
  entity: EntityTarget<Entity>,
  rows: readonly Entity[],
  onConflict = '',
): Promise<void> {
  const { driver } = manager.dataSource;
  const { tableName, columns } = manager.dataSource.getMetadata(entity);
  const names = columns.map(({ databaseName }) => driver.escape(databaseName));
  const properties = columns.map(({ propertyName }) => propertyName);
  const into = `INSERT INTO ${driver.escape(tableName)} (${names.join()})`;
  const tupleAt = (_: Entity, row: number): string => {
    const values = columns.map(({ propertyName, transformer }, at) => {
      const parameter = driver.createParameter(propertyName, row * columns.length + at);
      return transformer === DIGEST.transformer ? dialect.unhex(parameter) : parameter;
    });
    return `(${values.join()})`;
  };

  const sqlByRowCount: string[] = [];
  for (const part of groupsOf(rows, () => 1, dialect.rowsPerInsert)) {
    const values: unknown[] = [];
    for (const row of part) for (const property of properties) values.push(row[property]);
    sqlByRowCount[part.length] ??= `${into} VALUES ${part.map(tupleAt).join()} ${onConflict}`;
    await manager.query(sqlByRowCount[part.length] as string, values);
  }
}

/** Works like `getMany`, but skips hydration: the database returns each row as a JSON array. */
export async function scanRows(query: Query, dialect: Dialect): Promise<Computation[]> {
  const { columns } = query.dataSource.getMetadata(Computation);
  const select = dialect.jsonArray(
    columns.map(({ databaseName, type }) => [query.escape(databaseName), type === BYTES]),
  );
  const rows = await query.select(select, 'json').getRawMany<{ json: string }>();
  // Each row starts as a copy of this object, which V8 keeps compact. An object that is built key
  // by key becomes a slow hash table.
  const blank = Object.fromEntries(columns.map(({ propertyName }) => [propertyName, null]));
  return rows.map(({ json }) => {
    const row: ObjectLiteral = { ...blank };
    const cells = JSON.parse(json) as unknown[];
    columns.forEach(({ propertyName }, at) => (row[propertyName] = cells[at]));
    return row as Computation;
  });
}
