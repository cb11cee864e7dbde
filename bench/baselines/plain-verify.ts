// The least that verifying a SQLite history takes: scan it, make each record's four hashes, follow
// the chain, and check the indexes. It checks no type, no spelling and no payload.
import { hash } from 'node:crypto';
import { loadSqlite } from '../../dist/src/history/storage/sqlite/driver.js';

const sha256 = (text: string) => hash('sha256', text, 'hex');
const hex = (column: string) => `lower(hex(${column}))`;
const json = JSON.stringify;

const database = new (loadSqlite())(process.argv[2], { readonly: true });
const rows = database.prepare<[], [number, ...string[]]>(
  `SELECT createdAt, caller, durationMs, id, ${hex('inputHash')}, inputSummary, kind,
    ${hex('outcomeHash')}, ${hex('previousHash')}, replayOf, replayOutcome, ${hex('requestHash')},
    responseKey, sequence, solverVersion, status, summary, version, ${hex('hash')},
    clientName, document, operationName, requestId, variables, input, outcome
  FROM computation ORDER BY sequence`,
);

let [checked, head] = [0, '0'.repeat(64)];
// prettier-ignore
for (const [
  time, caller, durationMs, id, inputHash, inputSummary, kind, outcomeHash, previousHash, replayOf,
  replayOutcome, requestHash, responseKey, sequence, solverVersion, status, summary, version, stored,
  clientName, document, operationName, requestId, variables, input, outcome,
] of rows.raw().iterate()) {
  const entry = json({
    caller, createdAt: new Date(time).toISOString(), durationMs, id, inputHash, inputSummary, kind,
    outcomeHash, previousHash, replayOf, replayOutcome, requestHash, responseKey, sequence,
    solverVersion, status, summary, version,
  });
  const request =
    `{"caller":${json(caller)},"clientName":${json(clientName)},"document":${document},` +
    `"operationName":${json(operationName)},"requestId":${json(requestId)},"variables":${variables}}`;
  const isSound =
    previousHash === head && (head = sha256(entry)) === stored && sha256(request) === requestHash &&
    sha256(input!) === inputHash && sha256(outcome!) === outcomeHash;
  if (!isSound) throw new Error(`Record ${sequence} is at fault.`);
  checked++;
}
if (database.pragma('integrity_check', { simple: true }) !== 'ok') throw new Error('Bad index.');
console.log(`Intact: ${checked} records.`);
