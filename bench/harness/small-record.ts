import { v7 as uuidv7 } from 'uuid';
import { CanonicalText } from '../../dist/src/history/format/canonical-json.js';
import type { PendingRecord, RecordFields } from '../../dist/src/history/write/pending-record.js';
import { shortestPathDefinition as definition } from '../../dist/src/service/kinds/shortest-path.js';
import { SMALL_QUERY, type SmallQuestion } from './small-query.js';

const document = CanonicalText.of(SMALL_QUERY);

/** Returns the answer to a small query, and the record that the server would make of it. */
export function solveSmall(variables: SmallQuestion, caller: string | null) {
  const input = definition.canonicalize(variables);
  const answer = definition.solve(input);
  const fields: RecordFields = {
    kind: definition.kind,
    status: 'SUCCEEDED',
    durationMs: 0.01,
    solverVersion: definition.solverVersion,
    responseKey: 'shortestPath',
    replayOf: null,
    replayOutcome: null,
    inputSummary: definition.summarizeInput(input),
    summary: definition.summarizeAnswer(answer, input),
  };
  const pending: PendingRecord = {
    fields,
    input: CanonicalText.of(input),
    outcome: CanonicalText.of(answer),
    request: {
      names: { requestId: uuidv7(), operationName: 'Path', clientName: null, caller },
      document,
      variables: CanonicalText.of(variables),
    },
  };
  return { answer, pending };
}
