import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { KINDS } from '../../src/service/kinds/index.js';
import type { Client } from '../support/client.js';
import { runCommand } from '../support/command.js';
import { temporaryFolder } from '../support/database.js';
import {
  copyOfFixtureFile,
  FIXTURE_LINES,
  FIXTURE_RECORDS,
  FIXTURE_TEXT,
  UNKNOWN_LINE,
} from '../support/fixtures.js';
import { replay } from '../support/operations.js';
import { expectWholeChain } from '../support/oracles/chain.js';
import { startTestServer } from '../support/server.js';

const HEAD = {
  sequence: 12,
  hash: '1d4d7f4356894e215cd3e450856e23506f56db67108cda6577e359788ddd6a80',
};

async function expectReplayed(ask: Client['ask'], records: any[]) {
  for (const { entry } of records) {
    const { outcome, replayed } = await ask(
      replay('outcome replayed { inputHash solverVersion }'),
      { id: entry.id },
    );
    expect(replayed.inputHash).toBe(entry.inputHash);
    const isSameSolver = replayed.solverVersion === entry.solverVersion;
    expect(isSameSolver ? ['IDENTICAL'] : ['IDENTICAL', 'EQUIVALENT']).toContain(outcome);
  }
}

describe('the history of format 1', () => {
  it('holds each of its kinds, a refusal and a replay', () => {
    const entries = FIXTURE_RECORDS.map(({ entry }) => entry);
    expect(KINDS).toEqual(expect.arrayContaining(entries.map(({ kind }) => kind)));
    expect(new Set(entries.map(({ kind }) => kind)).size).toBe(5);
    expect(entries).toContainEqual(expect.objectContaining({ status: 'FAILED' }));
    expect(entries).toContainEqual(expect.objectContaining({ replayOutcome: 'IDENTICAL' }));
  });

  it('opens whole, verifies, replays and goes on', async () => {
    const { ask, lines } = await startTestServer({ database: copyOfFixtureFile() });
    expect(await lines()).toEqual(FIXTURE_LINES);
    expect(await ask('{ verifyHistory { intact head { sequence hash } } }')).toEqual({
      intact: true,
      head: HEAD,
    });

    await expectReplayed(ask, FIXTURE_RECORDS);
    expectWholeChain(await lines());
  });

  it('is verified, exported and backed up as it is, and so is that backup', async () => {
    const original = copyOfFixtureFile();
    const backup = join(temporaryFolder(), 'backup.sqlite');
    for (const database of [original, backup]) {
      const run = (...args: string[]) => runCommand([...args, '--database', database]);
      const bytes = readFileSync(database);
      if (database === original) expect((await run('backup', backup)).status).toBe(0);
      expect((await run('verify')).stdout).toBe(
        `Intact: 12 records.\n${UNKNOWN_LINE}Head: 12:${HEAD.hash}\n`,
      );
      expect((await run('export')).stdout).toBe(FIXTURE_TEXT);
      expect(readFileSync(database).equals(bytes)).toBe(true);
      expect(readdirSync(dirname(database))).toHaveLength(1);
    }
  });
});

describe('the pruned history of format 1, with its tree', () => {
  const file = (extension: string) => resolve(`test/support/fixtures/format-1-pruned.${extension}`);
  const key = ['--key', readFileSync(file('verifier'), 'utf8')];
  const text = readFileSync(file('jsonl'), 'utf8');

  it('still matches its signed checkpoint, and the receipt of a pruned record holds', async () => {
    for (const source of [
      ['--database', copyOfFixtureFile('format-1-pruned.sqlite')],
      ['--file', file('jsonl')],
    ]) {
      const { stdout } = await runCommand([
        'verify',
        ...source,
        '--checkpoint',
        file('checkpoint'),
        ...key,
      ]);
      expect(stdout).toMatch(/^Intact: 10 records.\nSigned: 10 of them.*\nPruned: 250 /);
    }
    const { stdout } = await runCommand(['verify', '--receipt', file('tlog-proof'), ...key]);
    expect(stdout).toMatch(/^Proven: record 250 of 250/);
  });

  it('opens whole, has the same root, replays and goes on', async () => {
    const { ask, get } = await startTestServer({
      database: copyOfFixtureFile('format-1-pruned.sqlite'),
    });
    expect(await (await get('/history.jsonl')).text()).toBe(text);
    const sizeAndRoot = (note: string) => note.split('\n').slice(1, 3);
    expect(sizeAndRoot((await ask('{ signedCheckpoint { note } }')).note)).toEqual(
      sizeAndRoot(readFileSync(file('checkpoint'), 'utf8')),
    );

    await expectReplayed(
      ask,
      text
        .trimEnd()
        .split('\n')
        .slice(1)
        .map((line) => JSON.parse(line)),
    );
    expect(await ask('{ verifyHistory { intact checked pruned } }')).toEqual({
      intact: true,
      checked: 20,
      pruned: 250,
    });
  });
});
