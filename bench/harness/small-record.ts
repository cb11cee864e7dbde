import { v7 as uuidv7 } from 'uuid';
import { CanonicalText } from '../../dist/src/history/canonical-json.js';
import { RecordedRequest } from '../../dist/src/history/record.js';
import type { Draft } from '../../dist/src/history/writer.js';
import { SOLVER_VERSION } from '../../dist/src/service/definition.js';
import { shortestPathDefinition as definition } from '../../dist/src/service/definitions/shortest-path.js';
import { SMALL_QUERY, type SmallQuestion } from './small-query.js';

const document = CanonicalText.of(SMALL_QUERY);

/** The answer to a small query, and the record that the server would make of it. */
export function solveSmall(variables: SmallQuestion, caller: string | null) {
  const input = definition.canonicalize(variables);
  const answer = definition.solve(input);
  const draft: Draft = {
    kind: definition.kind,
    status: 'SUCCEEDED',
    durationMs: 0.01,
    solverVersion: SOLVER_VERSION,
    responseKey: 'shortestPath',
    replayOf: null,
    replayOutcome: null,
    inputSummary: definition.summarizeInput(input),
    summary: definition.summarizeAnswer(answer, input),
    input: CanonicalText.of(input),
    outcome: CanonicalText.of(answer),
    request: new RecordedRequest({
      requestId: uuidv7(),
      operationName: 'Path',
      clientName: null,
      caller,
      document,
      variables: CanonicalText.of(variables),
    }),
  };
  return { answer, draft };
}
