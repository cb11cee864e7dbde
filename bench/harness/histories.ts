import { openStore } from '../../dist/src/history/store/open.js';
import { ChainWriter } from '../../dist/src/history/write/chain-writer.js';
import { HistoryWriter } from '../../dist/src/history/write/writer.js';
import { withProgress } from './progress.js';
import { scratchFile } from './servers.js';
import { smallQuestion } from './small-query.js';
import { solveSmall } from './small-record.js';

const BATCH = 5000;
const CALLERS = 100;
/** Each request has several fields, so that filtering by requestId finds several records. */
const FIELDS_A_REQUEST = 4;

const made = new Map<number, Promise<string>>();

/** Returns a SQLite history of small paths. The real writer makes it once, for all the suites. */
export function historyOf(records: number): Promise<string> {
  if (!made.has(records)) made.set(records, append(scratchFile(), records));
  return made.get(records)!;
}

/** Adds that many small paths to the history, and returns its file. */
export async function append(file: string, records: number): Promise<string> {
  const store = await openStore(file, 'serve');
  const writer = new HistoryWriter(new ChainWriter(store));
  await withProgress(`writing ${records} records`, records, async (advance) => {
    for (let written = 0; written < records; written += BATCH) {
      const requests = Array.from({ length: BATCH / FIELDS_A_REQUEST }, (_, i) =>
        pendingRecords(i % CALLERS),
      );
      await Promise.all(requests.flat().map(({ pending }) => writer.append(pending)));
      advance(BATCH);
    }
  });
  await store.close();
  return file;
}

function pendingRecords(caller: number): ReturnType<typeof solveSmall>[] {
  return Array(FIELDS_A_REQUEST).fill(solveSmall(smallQuestion(), `caller-${caller}`));
}
