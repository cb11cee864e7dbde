// These helpers make histories of any length, whose records have known times.
import { join } from 'node:path';
import { writeKeyFile } from '../../src/history/signing/key-file.js';
import { Signer } from '../../src/history/tlog/keys.js';
import { prune } from '../../src/history/audit/prune.js';
import { verifyHistory } from '../../src/history/audit/verify-stored.js';
import type { ChainHead } from '../../src/history/format/record.js';
import type { HistoryStore } from '../../src/history/store/store.js';
import { openStore } from '../../src/history/store/open.js';
import { sql, temporaryFolder } from './database.js';
import { FIXTURE_RECORDS } from './fixtures.js';
import { rechain } from './oracles/chain.js';

/** Records are a second apart. */
export const timeOf = (sequence: number) => new Date(Date.UTC(2026, 0, 1) + 1000 * sequence);

export const idOf = (sequence: number) =>
  `00000000-0000-7000-8000-${String(sequence).padStart(12, '0')}`;

/**
 * Makes a history's lines. Each record has one long text of its own, and one that it shares with
 * every tenth record.
 */
export function linesOf(count: number, change = (record: any) => record) {
  const [template] = FIXTURE_RECORDS;
  const padding = ' '.repeat(200);
  return rechain(
    Array.from({ length: count }, (_, index) =>
      change({
        ...template,
        entry: {
          ...template.entry,
          id: idOf(index + 1),
          sequence: index + 1,
          createdAt: timeOf(index + 1).toISOString(),
        },
        request: {
          ...template.request,
          document: `# ${index % 10}${padding}`,
          variables: { own: `${index}${padding}` },
        },
      }),
    ),
  );
}

export const hashesOf = (lines: string[]): string[] => lines.map((line) => JSON.parse(line).hash);

export const textOf = (lines: string[]) => lines.map((line) => `${line}\n`).join('');

/** Prunes a history made by `linesOf`, up to and including this record. */
export async function pruneTo(location: string, sequence: number, archive?: string) {
  const store = await openStore(location, 'prune');
  return prune(store, { before: timeOf(sequence + 1), archive }).finally(() => store.close());
}

/** Returns what the verifyHistory query would answer, without a server. */
export const verdictOn = (store: HistoryStore, checkpoint?: ChainHead) =>
  verifyHistory(store, checkpoint);

/** Leaves the tables as the first release made them. */
export async function removeTree(location: string) {
  await sql(location, 'DROP TABLE tree_node');
  await sql(location, 'DROP TABLE base');
  await sql(location, `DELETE FROM knightql_migrations WHERE name LIKE 'AddTree%'`);
  return location;
}

export async function newKey(name = 'example.com/test') {
  const signer = new Signer(name);
  const signingKey = join(temporaryFolder(), 'signing.key');
  await writeKeyFile(signingKey, signer);
  return { signer, signingKey, verifier: signer.verifier, key: signer.verifier.encode() };
}
