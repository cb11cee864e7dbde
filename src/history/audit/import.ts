import type { Payload } from '../entities/payload.js';
import { HistoryError } from '../errors.js';
import { NOTHING_PRUNED } from '../format/pruned-prefix.js';
import { GENESIS, type HistoryRecord } from '../format/record.js';
import { PayloadPacker } from '../store/payload.js';
import { type ComputationRow, lineBytes, MAX_BATCH_ROWS, toRow } from '../store/row.js';
import type { HistoryStore } from '../store/store.js';
import type { Transaction } from '../store/transaction.js';
import type { ChainVerifier } from './chain.js';

const BATCH_BYTES = 8 * 2 ** 20;

/**
 * Fills an empty history in one transaction. `chain` must be verifying `records` as they are read,
 * since it supplies the tree's nodes and the pruned prefix.
 */
export function importRecords(
  store: HistoryStore,
  chain: ChainVerifier,
  records: AsyncIterable<HistoryRecord>,
): Promise<void> {
  return store.write(async (transaction) => {
    if ((await transaction.head()) !== GENESIS) {
      throw new HistoryError(
        `${store.location} has records already. Import needs an empty history: ` +
          'give --database a new one.',
      );
    }
    await transaction.bulkLoad(() => appendAll(transaction, chain, records));
    if (chain.prefix !== NOTHING_PRUNED) await transaction.setPrefix(chain.prefix);
  });
}

async function appendAll(
  transaction: Transaction,
  chain: ChainVerifier,
  records: AsyncIterable<HistoryRecord>,
): Promise<void> {
  const packer = new PayloadPacker();
  const rows: ComputationRow[] = [];
  const payloads: Payload[] = [];
  let bytes = 0;
  for await (const record of records) {
    const row = toRow(record);
    rows.push(row);
    for (const packing of packer.pack(record)) payloads.push(await packing);
    if (chain.completedNodes.length > 0) await transaction.addNodes(chain.completedNodes);
    bytes += lineBytes(row);
    if (rows.length < MAX_BATCH_ROWS && bytes < BATCH_BYTES) continue;
    await transaction.append(rows.splice(0), payloads.splice(0));
    bytes = 0;
  }
  await transaction.append(rows, payloads);
}
