import { buildTree } from '../../dist/src/history/store/grow-tree.js';
import { openStore } from '../../dist/src/history/store/open.js';
import { PayloadPacker } from '../../dist/src/history/store/payload.js';
import { hashRecords, link } from '../../dist/src/history/write/chain-writer.js';
import type { PendingRecord } from '../../dist/src/history/write/pending-record.js';
import { seededRandom } from '../../test/support/oracles/boards.js';
import { withProgress } from './progress.js';
import { smallQuestion } from './small-query.js';
import { solveSmall } from './small-record.js';

const BATCH = 5000;
const CALLERS = 100;
const KINDS = ['SHORTEST_PATH', 'PATH_COUNT', 'REACHABLE_COUNT', 'DIALER_COUNT'];

const random = seededRandom(2);

/** Writes records evenly over a span of time. Their kinds and statuses are only labels. */
export async function writeDatedHistory(
  file: string,
  records: number,
  since: number,
  until: number,
): Promise<string> {
  const store = await openStore(file, 'serve');
  const packer = new PayloadPacker();
  const timeOf = (index: number) => since + Math.floor(((until - since) * index) / records);
  await withProgress(`writing ${records} records`, records, (advance) =>
    store.write((transaction) =>
      transaction.bulkLoad(async () => {
        let head = await transaction.head();
        while (head.sequence < records) {
          const batch = hashRecords(Array.from({ length: BATCH }, randomPendingRecord));
          const payloads = await Promise.all(batch.flatMap((record) => packer.pack(record)));
          const rows = batch.map((record) => (head = link(record, head, timeOf(head.sequence))));
          await transaction.append(rows, payloads);
          advance(BATCH);
        }
      }),
    ),
  );
  await buildTree(store, () => undefined);
  await store.close();
  return file;
}

function randomPendingRecord(): PendingRecord {
  const { pending } = solveSmall(smallQuestion(), `caller-${random(CALLERS)}`);
  const fields: PendingRecord['fields'] = {
    ...pending.fields,
    kind: KINDS[random(KINDS.length)]!,
    status: random(20) === 0 ? 'FAILED' : 'SUCCEEDED',
    durationMs: random(1000) / 8,
  };
  return { ...pending, fields };
}
