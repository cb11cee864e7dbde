import { HistoryError } from '../errors.js';
import type { HistoryRecord } from '../record.js';
import { largeTexts, lineBytes, toRow } from '../row.js';
import type { Database } from '../storage/database.js';
import type { ComputationRow, PayloadRow } from '../storage/entities.js';
import { insertRecords, MAX_ROWS_PER_INSERT, readHead } from '../storage/tables.js';
import { PayloadPacker } from '../stored-text.js';

const BATCH_BYTES = 8 * 2 ** 20;

/** Stores verified records as they are, in one transaction: if `records` throws, none is kept. */
export function importRecords(
  database: Database,
  records: AsyncIterable<HistoryRecord>,
): Promise<void> {
  return database.write(async (manager) => {
    const head = await readHead(manager);
    if (head !== null) {
      throw new HistoryError(
        `${database.dialect.location} has records already. Import needs an empty history: ` +
          'give --database a new one.',
      );
    }

    const packer = new PayloadPacker();
    let rows: ComputationRow[] = [];
    let payloads: PayloadRow[] = [];
    let bytes = 0;
    for await (const record of records) {
      const row = toRow(record);
      rows.push(row);
      for (const text of largeTexts(record)) payloads.push(await packer.pack(text));
      bytes += lineBytes(row);
      if (rows.length < MAX_ROWS_PER_INSERT && bytes < BATCH_BYTES) continue;
      await insertRecords(manager, rows, payloads);
      [rows, payloads, bytes] = [[], [], 0];
    }
    await insertRecords(manager, rows, payloads);
  });
}
