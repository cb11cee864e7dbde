import { v7 as uuidv7 } from 'uuid';
import { CanonicalText, type Json } from '../../src/history/canonical-json.js';
import { type Facts, RecordedRequest } from '../../src/history/record.js';
import type { Draft } from '../../src/history/writer.js';

interface Overrides extends Partial<Facts> {
  input?: Json;
  outcome?: Json;
  caller?: string | null;
  clientName?: string | null;
}

/** A record for the writer, for histories that the API would be slow or unable to make. */
export function draft({ input, outcome, caller, clientName, ...facts }: Overrides = {}): Draft {
  return {
    kind: 'DIALER_COUNT',
    status: 'SUCCEEDED',
    durationMs: 0.5,
    solverVersion: '1',
    responseKey: 'dialerCount',
    replayOf: null,
    replayOutcome: null,
    inputSummary: '2 digits',
    summary: '20 numbers',
    ...facts,
    input: CanonicalText.of(input ?? { length: 2 }),
    outcome: CanonicalText.of(outcome ?? { count: '20', strategy: 'DOUBLING' }),
    request: new RecordedRequest({
      requestId: uuidv7(),
      operationName: null,
      clientName: clientName ?? null,
      caller: caller ?? null,
      document: CanonicalText.of('{ dialerCount(length: 2) { count } }'),
      variables: CanonicalText.of(null),
    }),
  };
}
