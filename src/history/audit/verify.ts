// verifyStored and verifyExport yield each record that passes, and throw a VerificationError at
// the first that does not. The chain checks what they have in common: every hash and every link.
import { InvalidRecordError, VerificationError } from '../errors.js';
import { isCanonicalJson } from '../format/canonical-json.js';
import { codecOf, makeLine, parseLine } from '../format/codec.js';
import type { HistoryRecord } from '../format/record.js';
import type { HistoryReader } from '../read/reader.js';
import { rowGroups } from '../read/row-groups.js';
import type { Selection } from '../read/selection.js';
import {
  type ComputationRow,
  fromRow,
  TEXT_COLUMNS,
  type TextColumn,
  textsOf,
} from '../storage/row.js';
import { storedForm } from '../storage/stored-text.js';
import { Chain, type Checkpoint } from './chain.js';
import { readLines } from './read-lines.js';

export interface Verification {
  readonly intact: boolean;
  readonly checked: number;
  /** The newest record that passed. */
  readonly head: Checkpoint | null;
  readonly fault: Pick<VerificationError, 'sequence' | 'message'> | null;
}

export async function verifyHistory(
  reader: HistoryReader,
  checkpoint: Checkpoint | undefined,
  signal: AbortSignal,
): Promise<Verification> {
  const chain = new Chain({ checkpoint });
  let fault: Verification['fault'] = null;
  try {
    const records = verifyStored(reader, await reader.select({}, signal), chain);
    while ((await records.next()).done !== true);
  } catch (error) {
    if (!(error instanceof VerificationError)) throw error;
    fault = { sequence: error.sequence, message: error.message };
  }
  return { intact: fault === null, checked: chain.checked, head: chain.head, fault };
}

export async function* verifyStored(
  reader: HistoryReader,
  everything: Selection,
  chain: Chain,
): AsyncGenerator<HistoryRecord> {
  let previous: ComputationRow | undefined;
  for await (const { rows, textOf } of rowGroups(reader, everything)) {
    for (const row of rows) {
      const read = (): HistoryRecord => {
        codecOf(row).checkValues(row);
        return fromRow(row, textOf);
      };
      yield chain.accept(read, (record) => checkTexts(row, record, previous));
      previous = row;
    }
  }
  if (await reader.hasStrayRow()) {
    throw new VerificationError(
      0,
      'A record was inserted or moved outside the chain: its sequence is out of range.',
    );
  }
  chain.finish();
}

/** How the JSON of each text may begin. */
const TEXT_STARTS: Record<TextColumn, string> = {
  document: '"',
  variables: '{n',
  input: '{',
  outcome: '{',
};

/** Holds a row's texts to the rules of a line, so that a history passes only if its export would. */
function checkTexts(row: ComputationRow, record: HistoryRecord, passed?: ComputationRow): void {
  const texts = textsOf(record);
  for (const column of TEXT_COLUMNS) {
    // The same document, above all, comes again and again.
    if (row[column] === passed?.[column]) continue;
    const { json } = texts[column];
    const isAsWritten =
      typeof json === 'string' &&
      row[column] === storedForm(texts[column]) &&
      isCanonicalJson(json) &&
      TEXT_STARTS[column].includes(json.charAt(0));
    if (!isAsWritten) throw InvalidRecordError.changed(`its column ${column} is not as written`);
  }
}

export async function* verifyExport(
  bytes: AsyncIterable<Uint8Array>,
  chain: Chain,
  alsoCheck?: (record: HistoryRecord) => void,
): AsyncGenerator<HistoryRecord> {
  for await (const { number, text } of readLines(bytes)) {
    const check = (record: HistoryRecord): void => {
      // A repeated key, say, would show one reader what the hash of another reading covers.
      if (makeLine(record) !== text)
        throw InvalidRecordError.changed('it is no longer canonical JSON');
      alsoCheck?.(record);
    };
    let record: HistoryRecord;
    try {
      record = chain.accept(() => parseLine(text), check);
    } catch (error) {
      if (!(error instanceof VerificationError)) throw error;
      throw new VerificationError(error.sequence, `Line ${number}: ${error.message}`);
    }
    yield record;
  }
  chain.finish();
}
