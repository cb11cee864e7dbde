import DataLoader from 'dataloader';
import { v7 as uuidv7 } from 'uuid';
import { CanonicalText, type Json } from '../../src/history/format/canonical-json.js';
import type { HistoryStore } from '../../src/history/store/store.js';
import { ChainWriter } from '../../src/history/write/chain-writer.js';
import type { PendingRecord, RecordFields } from '../../src/history/write/pending-record.js';
import { HistoryWriter } from '../../src/history/write/writer.js';

interface Overrides extends Partial<RecordFields> {
  input?: Json;
  outcome?: Json | CanonicalText;
  caller?: string | null;
  clientName?: string | null;
  requestId?: string;
}

export function pendingRecordOf({
  input,
  outcome,
  caller = null,
  clientName = null,
  requestId = uuidv7(),
  ...fields
}: Overrides = {}): PendingRecord {
  return {
    fields: {
      kind: 'DIALER_COUNT',
      status: 'SUCCEEDED',
      durationMs: 0.5,
      solverVersion: '1',
      responseKey: 'dialerCount',
      replayOf: null,
      replayOutcome: null,
      inputSummary: '2 digits',
      summary: '20 numbers',
      ...fields,
    },
    input: CanonicalText.of(input ?? { length: 2 }),
    outcome:
      outcome instanceof CanonicalText
        ? outcome
        : CanonicalText.of(outcome ?? { count: '20', strategy: 'DOUBLING' }),
    request: {
      names: { requestId, operationName: null, clientName, caller },
      document: CanonicalText.of('{ dialerCount(length: 2) { count } }'),
      variables: CanonicalText.of(null),
    },
  };
}

/**
 * Appends a record by the real writer and returns its row, for histories that the API would be
 * slow or unable to make.
 */
export function appenderFor(store: HistoryStore) {
  const writer = new HistoryWriter(new ChainWriter(store));
  const rows = new DataLoader((ids: readonly string[]) => store.byIds(ids), { maxBatchSize: 500 });
  const append = async (overrides?: Overrides) =>
    (await rows.load((await writer.append(pendingRecordOf(overrides)))!))!;
  return Object.assign(append, { writer });
}
