// This baseline does the least that verifying a SQLite history must. It scans the records, makes
// the four hashes of each, follows the chain, and checks the indexes. It does not check types,
// canonical form or payloads.
import { hash } from 'node:crypto';
import { database, records } from './plain-rows.js';

const sha256 = (text: string) => hash('sha256', text, 'hex');

let [checked, head] = [0, '0'.repeat(64)];
for (const { entry, hash: stored, input, outcome, request } of records()) {
  const isSound =
    entry.previousHash === head &&
    (head = sha256(JSON.stringify(entry))) === stored &&
    sha256(request) === entry.requestHash &&
    sha256(input) === entry.inputHash &&
    sha256(outcome) === entry.outcomeHash;
  if (!isSound) throw new Error(`Record ${entry.sequence} is at fault.`);
  checked++;
}
if (database.pragma('integrity_check', { simple: true }) !== 'ok') throw new Error('Bad index.');
console.log(`Intact: ${checked} records.`);
