// This baseline does the least that an export must: it scans a SQLite history, and writes each
// record's line to a file.
import { writeFileSync } from 'node:fs';
import { records } from './plain-rows.js';

let text = '';
for (const { entry, hash, input, outcome, request } of records()) {
  text += `{"entry":${JSON.stringify(entry)},"hash":"${hash}","input":${input},"outcome":${outcome},"request":${request}}\n`;
  if (text.length < 2 ** 17) continue;
  writeFileSync(process.stdout.fd, text);
  text = '';
}
writeFileSync(process.stdout.fd, text);
