import { InvalidRecordError, PrunedDuringReadError, VerificationError } from '../errors.js';
import { CanonicalText, isCanonicalJson } from '../format/canonical-json.js';
import { checkShortFields } from '../format/parse.js';
import type { ChainHead, HistoryRecord } from '../format/record.js';
import {
  type ComputationRow,
  fromRow,
  TEXT_COLUMNS,
  type TextColumn,
  textsOf,
} from '../store/row.js';
import type { InTurn, Selection } from '../store/selection.js';
import type { HistoryStore } from '../store/store.js';
import { isInline, storedForm, type Payloads } from '../store/stored-text.js';
import { spanOf, type TreeNode } from '../tlog/merkle.js';
import { CanonicalJsonChecker } from './canonical-check.js';
import { ChainVerifier } from './chain.js';

export interface Verification {
  readonly intact: boolean;
  readonly checked: number;
  readonly pruned: number;
  readonly head: ChainHead | null;
  readonly fault: Pick<VerificationError, 'sequence' | 'message'> | null;
}

/** Verifies the whole history, and returns the first fault in its result instead of throwing it. */
export async function verifyHistory(
  store: HistoryStore,
  checkpoint: ChainHead | undefined,
  inTurn?: InTurn,
): Promise<Verification> {
  const chain = new ChainVerifier({ checkpoint });
  let fault: Verification['fault'] = null;
  try {
    const records = verifyStored(store, chain, inTurn);
    while ((await records.next()).done !== true);
  } catch (error) {
    if (!(error instanceof VerificationError)) throw error;
    fault = { sequence: error.sequence, message: error.message };
  }
  const { checked, head } = chain;
  return { intact: fault === null, checked, pruned: chain.prefix.sequence, head, fault };
}

/**
 * Yields each record that passes, and throws a VerificationError at the first that does not. If a
 * concurrent prune removes unread records, it starts again after the new prefix.
 */
export async function* verifyStored(
  store: HistoryStore,
  chain: ChainVerifier,
  inTurn?: InTurn,
): AsyncGenerator<HistoryRecord> {
  const checker = new CanonicalJsonChecker();
  try {
    const everything = await store.select({}, { inTurn });
    chain.startAt(everything.prefix);
    let previous: ComputationRow | undefined;
    for await (const { rows, texts } of everything.scanWithTexts()) {
      const canonical = await findCanonical(texts, checker);
      for (const row of rows) {
        const read = (): HistoryRecord => readRow(row, texts);
        const record = chain.accept(read, (next) => checkTexts(row, next, canonical, previous));
        for (const node of chain.completedNodes) await checkNode(store, everything, node);
        yield record;
        previous = row;
      }
    }
    await checkStrays(store);
    chain.finish();
  } catch (error) {
    if (!(error instanceof PrunedDuringReadError)) throw error;
    yield* verifyStored(store, chain, inTurn);
  } finally {
    await checker.close();
  }
}

function readRow(row: ComputationRow, texts: Payloads): HistoryRecord {
  checkShortFields(row);
  for (const column of TEXT_COLUMNS)
    if (typeof row[column] !== 'string') throw notAsWritten(column);
  return fromRow(row, texts);
}

/** Returns the references whose payloads are canonical JSON. */
async function findCanonical(texts: Payloads, checker: CanonicalJsonChecker): Promise<Set<string>> {
  const jsons = [...texts.values()].map((text) => (text instanceof CanonicalText ? text.json : ''));
  const verdicts = await checker.run(jsons);
  return new Set([...texts.keys()].filter((_, index) => verdicts[index]));
}

/** The JSON in each column must start with one of these characters, where "n" stands for null. */
const FIRST_CHARACTERS: Record<TextColumn, string> = {
  document: '"',
  variables: '{n',
  input: '{',
  outcome: '{',
};

/** These checks make sure that a stored history passes only if its export would pass too. */
function checkTexts(
  row: ComputationRow,
  record: HistoryRecord,
  canonical: ReadonlySet<string>,
  previous?: ComputationRow,
): void {
  const texts = textsOf(record);
  for (const column of TEXT_COLUMNS) {
    // A value that passed in the previous row is skipped. The document in particular often repeats.
    if (row[column] === previous?.[column]) continue;
    const { json } = texts[column];
    const isAsWritten =
      row[column] === storedForm(texts[column]) &&
      (isInline(texts[column]) ? isCanonicalJson(json) : canonical.has(row[column])) &&
      FIRST_CHARACTERS[column].includes(json.charAt(0));
    if (!isAsWritten) throw notAsWritten(column);
  }
}

function notAsWritten(column: TextColumn): InvalidRecordError {
  return InvalidRecordError.changed(`its column ${column} is not as written`);
}

/** Nodes are stored late but in order, so a missing one is a fault only if a later one is there. */
async function checkNode(store: HistoryStore, selection: Selection, node: TreeNode): Promise<void> {
  const [stored] = await store.nodes(node, 1);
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

/** Looks for rows and tree nodes outside the chain, which reading it in order never meets. */
async function checkStrays(store: HistoryStore): Promise<void> {
  if (await store.hasStrayRow()) {
    throw new VerificationError(
      0,
      'A record was inserted or moved outside the chain: its sequence is out of range.',
    );
  }
  if (await store.hasStrayNode()) {
    throw new VerificationError(
      0,
      'The tree has a node for records that are not there: the newest were removed, or it was added.',
    );
  }
}
