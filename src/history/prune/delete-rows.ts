import type { Database } from '../storage/database.js';
import { COMPUTATION } from '../storage/entities.js';
import { sql } from '../storage/tables.js';
import { deleteNodesWithin } from '../storage/tree-tables.js';

/** A request that comes meanwhile waits for one such transaction. */
const ROWS_AT_ONCE = 100;

/** Deletes the rows up to `last`, and the nodes that have no other leaves. */
export async function deletePrunedRows(
  database: Database,
  last: number,
  onProgress: (share: number) => void,
): Promise<void> {
  const [oldest] = await database.read((manager) =>
    manager.query<{ sequence: number | null }[]>(
      `SELECT MIN(sequence) AS sequence FROM ${COMPUTATION.name} WHERE sequence > 0`,
    ),
  );
  const first = oldest?.sequence ?? Infinity;

  for (let low = first; low <= last; low += ROWS_AT_ONCE) {
    const high = Math.min(low + ROWS_AT_ONCE - 1, last);
    await database.writeAndYield(async (manager) => {
      await sql(manager, `DELETE FROM ${COMPUTATION.name} WHERE sequence BETWEEN ? AND ?`, [
        low,
        high,
      ]);
      await deleteNodesWithin(manager, high);
    });
    onProgress((high - first + 1) / (last - first + 1));
  }
}
