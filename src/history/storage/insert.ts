import type { EntityManager, ObjectLiteral, ValueTransformer } from 'typeorm';

/**
 * Inserts rows by the entity's own columns and transformers. The query builder would do the same
 * at several times the cost: it names and then renumbers every parameter, and writes numbers into
 * the SQL, so that no statement is ever reused.
 */
export async function insertRows(
  manager: EntityManager,
  entity: string,
  rows: readonly ObjectLiteral[],
  onConflict: 'fail' | 'ignore',
): Promise<void> {
  const { driver } = manager.dataSource;
  const metadata = manager.dataSource.getMetadata(entity);
  const values: unknown[] = [];
  const tuples: string[] = [];
  for (const row of rows) {
    let tuple = '';
    for (const { propertyName, transformer } of metadata.columns) {
      tuple += (tuple === '' ? '(' : ',') + driver.createParameter(propertyName, values.length);
      const value: unknown = row[propertyName];
      values.push(transformer ? (transformer as ValueTransformer).to(value) : value);
    }
    tuples.push(`${tuple})`);
  }
  const names = metadata.columns.map(({ databaseName }) => driver.escape(databaseName));
  await manager.query(
    `INSERT INTO ${driver.escape(metadata.tableName)} (${names.join()}) VALUES ${tuples.join()}` +
      (onConflict === 'ignore' ? ' ON CONFLICT DO NOTHING' : ''),
    values,
  );
}
