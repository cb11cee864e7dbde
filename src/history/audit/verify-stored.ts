import { InvalidRecordError, OvertakenError, VerificationError } from '../errors.js';
import { isCanonicalJson } from '../format/canonical-json.js';
import { codecOf } from '../format/codec.js';
import type { HistoryRecord } from '../format/record.js';
import { spanOf, type TreeNode } from '../proof/merkle.js';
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
import { Chain } from './chain.js';
import type { ChainHead } from './checkpoint.js';

export interface Verification {
  readonly intact: boolean;
  readonly checked: number;
  readonly pruned: number;
  /** The newest record that passed. */
  readonly head: ChainHead | null;
  readonly fault: Pick<VerificationError, 'sequence' | 'message'> | null;
}

export async function verifyHistory(
  reader: HistoryReader,
  checkpoint: ChainHead | undefined,
  signal: AbortSignal,
): Promise<Verification> {
  const chain = new Chain({ checkpoint });
  let fault: Verification['fault'] = null;
  try {
    const records = verifyStored(reader, chain, signal);
    while ((await records.next()).done !== true);
  } catch (error) {
    if (!(error instanceof VerificationError)) throw error;
    fault = { sequence: error.sequence, message: error.message };
  }
  const { checked, head, base } = chain;
  return { intact: fault === null, checked, pruned: base.sequence, head, fault };
}

/**
 * Yields each record that passes, and throws a VerificationError at the first that does not.
 * If a prune overtakes it, it starts again from the new base.
 */
export async function* verifyStored(
  reader: HistoryReader,
  chain: Chain,
  signal?: AbortSignal,
): AsyncGenerator<HistoryRecord> {
  for (let isOvertaken = true; isOvertaken;) {
    const everything = await reader.select({}, signal);
    chain.startAt(everything.base);
    try {
      let previous: ComputationRow | undefined;
      for await (const { rows, textOf } of rowGroups(reader, everything)) {
        for (const row of rows) {
          const read = (): HistoryRecord => {
            codecOf(row).checkValues(row);
            return fromRow(row, textOf);
          };
          const record = chain.accept(read, (sound) => checkTexts(row, sound, previous));
          for (const node of chain.completedNodes) await checkNode(reader, everything, node);
          yield record;
          previous = row;
        }
      }
      isOvertaken = false;
    } catch (error) {
      if (!(error instanceof OvertakenError)) throw error;
    }
  }
  await checkStrays(reader);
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

/** Nodes are stored in order, so one that has none after it may simply not be there yet. */
async function checkNode(
  reader: HistoryReader,
  selection: Selection,
  node: TreeNode,
): Promise<void> {
  const stored = await reader.firstNodeFrom(node);
  if (stored === undefined) return;
  const isThere = stored.position === node.position;
  if (isThere && stored.hash === node.hash) return;
  const { start, end } = spanOf(node);
  await selection.checkNotPruned(end);
  throw new VerificationError(
    end,
    `The tree's node for records ${start + 1} to ${end} ${isThere ? 'does not match them' : 'is missing'}.`,
  );
}

async function checkStrays(reader: HistoryReader): Promise<void> {
  if (await reader.hasStrayRow()) {
    throw new VerificationError(
      0,
      'A record was inserted or moved outside the chain: its sequence is out of range.',
    );
  }
  if (await reader.hasStrayNode()) {
    throw new VerificationError(
      0,
      'The tree has a node for records that are not there: the newest were removed, or it was added.',
    );
  }
}
