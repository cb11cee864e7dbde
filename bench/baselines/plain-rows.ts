// The plain baselines share this scan of a SQLite history. It assumes that every text is short.
import type { Database } from 'better-sqlite3';
import { loadSqlite } from '../../dist/src/history/store/sqlite/driver.js';

const hex = (column: string) => `lower(hex(${column}))`;
const json = JSON.stringify;

export const database: Database = new (loadSqlite())(process.argv[2], { readonly: true });

const rows = database.prepare<[], [number, ...string[]]>(
  `SELECT createdAt, caller, durationMs, id, ${hex('inputHash')}, inputSummary, kind,
    ${hex('outcomeHash')}, ${hex('previousHash')}, replayOf, replayOutcome, ${hex('requestHash')},
    responseKey, sequence, solverVersion, status, summary, version, ${hex('hash')},
    clientName, document, operationName, requestId, variables, input, outcome
  FROM computation ORDER BY sequence`,
);

/** Yields each record's entry as an object, and its other parts as JSON. */
export function* records() {
  // prettier-ignore
  for (const [
    time, caller, durationMs, id, inputHash, inputSummary, kind, outcomeHash, previousHash, replayOf,
    replayOutcome, requestHash, responseKey, sequence, solverVersion, status, summary, version, hash,
    clientName, document, operationName, requestId, variables, input, outcome,
  ] of rows.raw().iterate()) {
    const entry = {
      caller, createdAt: new Date(time).toISOString(), durationMs, id, inputHash, inputSummary, kind,
      outcomeHash, previousHash, replayOf, replayOutcome, requestHash, responseKey, sequence,
      solverVersion, status, summary, version,
    };
    const request =
      `{"caller":${json(caller)},"clientName":${json(clientName)},"document":${document},` +
      `"operationName":${json(operationName)},"requestId":${json(requestId)},"variables":${variables}}`;
    yield { entry, hash, input: input!, outcome: outcome!, request };
  }
}
