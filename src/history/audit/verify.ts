// verifyStored and verifyExport yield each record that passes, and throw a Fault at the first that does not.
import type { HistoryReader } from '../reader.js';
import type { HistoryRecord } from '../record.js';
import { toRow } from '../row.js';
import type { Selection } from '../selection.js';
import type { ComputationRow } from '../storage/entities.js';
import { Chain, type Checkpoint } from './chain.js';
import { Fault } from './fault.js';
import { changed } from './parse-line.js';
import { readLines } from './read-lines.js';
import { storedLines } from './stored-lines.js';

export interface Finding {
  readonly intact: boolean;
  readonly checked: number;
  readonly head: Checkpoint | null;
  readonly fault: Pick<Fault, 'sequence' | 'message'> | null;
}

export async function verifyHistory(
  reader: HistoryReader,
  checkpoint: Checkpoint | undefined,
  signal: AbortSignal,
): Promise<Finding> {
  const chain = new Chain({ checkpoint });
  const everything = await reader.select({}, signal);
  let fault: Finding['fault'] = null;
  try {
    const records = verifyStored(reader, everything, chain);
    while ((await records.next()).done !== true);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    fault = { sequence: error.sequence, message: error.message };
  }
  const [head = null] = await everything.take(1, 'DESC');
  return { intact: fault === null, checked: chain.checked, head, fault };
}

/** A row is checked as the line that it exports, and must then be just what that line stores. */
export async function* verifyStored(
  reader: HistoryReader,
  everything: Selection,
  chain: Chain,
): AsyncGenerator<HistoryRecord> {
  for await (const group of storedLines(reader, everything)) {
    for (const { row, line } of group) {
      if (line instanceof Error) throw chain.blame(changed(line.message));
      yield chain.accept(line, (record) => checkColumns(row, toRow(record)));
    }
  }
  if (await reader.hasStrayRow()) {
    throw new Fault(
      0,
      'A record was inserted or moved outside the chain: its sequence is out of range.',
    );
  }
  chain.finish();
}

function checkColumns(stored: ComputationRow, expected: ComputationRow): void {
  for (const column of Object.keys(expected) as (keyof ComputationRow)[]) {
    if (stored[column] !== expected[column])
      throw changed(`its column ${column} is not as written`);
  }
}

export async function* verifyExport(
  bytes: AsyncIterable<Uint8Array>,
  chain: Chain,
  alsoCheck?: (record: HistoryRecord) => void,
): AsyncGenerator<HistoryRecord> {
  for await (const { number, text } of readLines(bytes)) {
    let record: HistoryRecord;
    try {
      record = chain.accept(text, alsoCheck);
    } catch (error) {
      throw error instanceof Fault
        ? new Fault(error.sequence, `Line ${number}: ${error.message}`)
        : error;
    }
    yield record;
  }
  chain.finish();
}
