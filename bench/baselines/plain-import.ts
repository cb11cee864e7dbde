// This baseline does the least that an import into an empty SQLite history must. It parses each
// line, makes its four hashes, follows the chain, and inserts everything in one transaction. It
// checks neither types nor canonical form, and builds no tree.
import { hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { loadSqlite } from '../../dist/src/history/store/sqlite/driver.js';

const [file, history] = process.argv.slice(2) as [string, string];
const json = JSON.stringify;
const sha256 = (value: unknown) => hash('sha256', json(value), 'hex');

const database = new (loadSqlite())(history);
const columns = database.pragma('table_info(computation)') as { name: string; type: string }[];
const values = columns.map(({ name, type }) =>
  /blob/i.test(type) ? `unhex(@${name})` : `@${name}`,
);
const insert = database.prepare(`INSERT INTO computation VALUES (${values.join()})`);

let [imported, head] = [0, '0'.repeat(64)];
database.exec('PRAGMA synchronous = FULL; BEGIN');
for await (const line of createInterface(createReadStream(file))) {
  const record = JSON.parse(line);
  const { entry, request } = record;
  const isSound =
    entry.previousHash === head &&
    (head = sha256(entry)) === record.hash &&
    ['input', 'outcome', 'request'].every((part) => sha256(record[part]) === entry[`${part}Hash`]);
  if (!isSound) throw new Error(`Record ${entry.sequence} is at fault.`);
  insert.run(
    Object.assign(entry, request, {
      hash: head,
      createdAt: Date.parse(entry.createdAt),
      document: json(request.document),
      variables: json(request.variables),
      input: json(record.input),
      outcome: json(record.outcome),
    }),
  );
  imported++;
}
database.exec('COMMIT').close();
console.log(`Imported ${imported} records.`);
