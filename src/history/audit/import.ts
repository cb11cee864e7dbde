import type { EntityManager } from 'typeorm';
import { HistoryError } from '../errors.js';
import { NO_BASE } from '../format/base.js';
import { GENESIS, type HistoryRecord } from '../format/record.js';
import type { Database } from '../storage/database.js';
import type { Dialect } from '../storage/dialect.js';
import { blankRow, COMPUTATION } from '../storage/entities.js';
import { PayloadPacker, type PayloadRow } from '../storage/payload.js';
import { type ComputationRow, lineBytes, withContents } from '../storage/row.js';
import { insertRecords, MAX_BATCH_ROWS, readHead } from '../storage/tables.js';
import { insertNodes, writeBase } from '../storage/tree-tables.js';
import type { Chain } from './chain.js';

const BLANK_ROW = blankRow(COMPUTATION);
const BATCH_BYTES = 8 * 2 ** 20;

/**
 * Stores records as they are while they pass `chain`, with their tree and their base. It is one
 * transaction: if `records` throws, none is kept.
 */
export function importRecords(
  database: Database,
  chain: Chain,
  records: AsyncIterable<HistoryRecord>,
): Promise<void> {
  const { dialect } = database;
  return database.write(async (manager) => {
    if ((await readHead(manager, dialect)) !== GENESIS) {
      throw new HistoryError(
        `${dialect.location} has records already. Import needs an empty history: ` +
          'give --database a new one.',
      );
    }

    await dialect.bulkLoad(manager, COMPUTATION, () => insertAll(manager, dialect, chain, records));
    if (chain.base !== NO_BASE) await writeBase(manager, dialect, chain.base);
  });
}

async function insertAll(
  manager: EntityManager,
  dialect: Dialect,
  chain: Chain,
  records: AsyncIterable<HistoryRecord>,
): Promise<void> {
  const packer = new PayloadPacker();
  let rows: ComputationRow[] = [];
  let payloads: PayloadRow[] = [];
  let bytes = 0;
  for await (const record of records) {
    const row = withContents(
      Object.assign({ ...BLANK_ROW }, record.entry, { hash: record.hash }),
      record,
    );
    rows.push(row);
    if (chain.completedNodes.length > 0) await insertNodes(manager, dialect, chain.completedNodes);
    const packing = packer.pack(record);
    if (packing !== undefined) payloads.push(...(await packing));
    bytes += lineBytes(row);
    if (rows.length < MAX_BATCH_ROWS && bytes < BATCH_BYTES) continue;
    await insertRecords(manager, dialect, rows, payloads);
    [rows, payloads, bytes] = [[], [], 0];
  }
  await insertRecords(manager, dialect, rows, payloads);
}
