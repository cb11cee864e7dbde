import type { HistoryRecord } from '../format/record.js';
import { errorPrefix } from './error-code.js';
import type { Filter } from './filter.js';

type Tests = {
  readonly [Name in keyof Filter]-?: (
    wanted: NonNullable<Filter[Name]>,
    record: HistoryRecord,
  ) => boolean;
};

const TESTS: Tests = {
  kinds: (kinds, { entry }) => kinds.includes(entry.kind),
  status: (status, { entry }) => entry.status === status,
  since: (time, { entry }) => entry.createdAt >= time.getTime(),
  until: (time, { entry }) => entry.createdAt < time.getTime(),
  inputHash: (hash, { entry }) => entry.inputHash === hash.toLowerCase(),
  operationName: (name, { request }) => request.names.operationName === name,
  clientName: (name, { request }) => request.names.clientName === name,
  caller: (name, { entry }) => entry.caller === name,
  requestId: (id, { request }) => request.names.requestId === id.toLowerCase(),
  replayOf: (id, { entry }) => entry.replayOf === id.toLowerCase(),
  replayOutcome: (outcome, { entry }) => entry.replayOutcome === outcome,
  minDurationMs: (least, { entry }) => entry.durationMs >= least,
  text: (text, { entry }) =>
    [entry.inputSummary, entry.summary].some((summary) =>
      summary?.toLowerCase().includes(text.toLowerCase()),
    ),
  errorCode: (code, { outcome }) => outcome.json.startsWith(errorPrefix(code)),
  solverVersion: (version, { entry }) => entry.solverVersion === version,
  minSequence: (least, { entry }) => entry.sequence >= least,
  maxSequence: (most, { entry }) => entry.sequence <= most,
};

/** As a selection would judge it, for a record that is at hand and may be in no database. */
export function matches(filter: Filter, record: HistoryRecord): boolean {
  return (Object.keys(TESTS) as (keyof Filter)[]).every((name) => {
    const wanted = filter[name];
    return wanted == null || TESTS[name](wanted as never, record);
  });
}
