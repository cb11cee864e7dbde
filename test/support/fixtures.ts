import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ChainVerifier } from '../../src/history/audit/chain.js';
import { importRecords } from '../../src/history/audit/import.js';
import { verifyExport } from '../../src/history/audit/verify-export.js';
import { openStore } from '../../src/history/store/open.js';
import { newDatabase, temporaryFolder } from './database.js';

/** Written by the release of format 1, and never to be made again. */
export const FIXTURE_EXPORT = resolve('test/support/fixtures/format-1.jsonl');
export const FIXTURE_TEXT = readFileSync(FIXTURE_EXPORT, 'utf8');
export const FIXTURE_LINES = FIXTURE_TEXT.trimEnd().split('\n');
export const FIXTURE_RECORDS = FIXTURE_LINES.map((line) => JSON.parse(line));
export const FIXTURE_HEAD = { sequence: FIXTURE_LINES.length, hash: FIXTURE_RECORDS.at(-1).hash };

export function copyOfFixtureFile(name = 'format-1.sqlite') {
  const copy = join(temporaryFolder(), name);
  copyFileSync(`test/support/fixtures/${name}`, copy);
  return copy;
}

export function fileOf(content: string | Uint8Array) {
  const file = join(temporaryFolder(), 'export.jsonl');
  writeFileSync(file, content);
  return file;
}

export async function* bytesOf(content: string | Uint8Array, chunkSize = 4096) {
  const bytes = Buffer.from(content);
  for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
}

/** Imports these lines into a new database, and returns its location. */
export async function databaseWith(lines = FIXTURE_LINES) {
  const location = await newDatabase();
  const store = await openStore(location, 'import');
  const chain = new ChainVerifier();
  await importRecords(store, chain, verifyExport(bytesOf(lines.join('\n')), chain));
  await store.close();
  return location;
}

/** `verify` adds this line when it is given no checkpoint. */
export const UNKNOWN_LINE =
  'Unknown: whether the newest records are missing, or were rewritten. Only --checkpoint can show that.\n';
