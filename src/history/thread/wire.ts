// A draft crosses to the writer's thread as a flat list: copying objects would copy every key too.
import { CanonicalText } from '../canonical-json.js';
import { RecordedRequest, type ReplayOutcome, type Status } from '../record.js';
import type { Draft } from '../writer.js';

type Optional = string | null;

export type WireDraft = readonly [
  kind: string,
  status: Status,
  durationMs: number,
  solverVersion: string,
  responseKey: string,
  replayOf: Optional,
  replayOutcome: ReplayOutcome | null,
  inputSummary: string,
  summary: Optional,
  input: string,
  outcome: string,
  requestId: string,
  operationName: Optional,
  clientName: Optional,
  caller: Optional,
  document: string,
  variables: string,
];

// prettier-ignore
export function toWire(draft: Draft): WireDraft {
  const { request } = draft;
  return [
    draft.kind, draft.status, draft.durationMs, draft.solverVersion, draft.responseKey,
    draft.replayOf, draft.replayOutcome, draft.inputSummary, draft.summary,
    draft.input.json, draft.outcome.json,
    request.requestId, request.operationName, request.clientName, request.caller,
    request.document.json, request.variables.json,
  ];
}

// prettier-ignore
export function fromWire([
  kind, status, durationMs, solverVersion, responseKey,
  replayOf, replayOutcome, inputSummary, summary,
  input, outcome,
  requestId, operationName, clientName, caller,
  document, variables,
]: WireDraft): Draft {
  return {
    kind, status, durationMs, solverVersion, responseKey,
    replayOf, replayOutcome, inputSummary, summary,
    input: new CanonicalText(input),
    outcome: new CanonicalText(outcome),
    request: new RecordedRequest({
      requestId, operationName, clientName, caller,
      document: new CanonicalText(document),
      variables: new CanonicalText(variables),
    }),
  };
}
