// Go's sumdb/note and sumdb/tlog, which guard Go's module downloads, check what the server signs.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { aliased } from '../support/client.js';
import { temporaryFolder } from '../support/database.js';
import { databaseWith } from '../support/fixtures.js';
import { linesOf, newKey, pruneTo } from '../support/histories.js';
import { startSigningServer } from '../support/signing-server.js';

const folder = temporaryFolder(afterAll);
const program = join(folder, 'check');
execFileSync('go', ['build', '-o', program, 'test/interop/check.go'], {
  // Debian's golang-golang-x-mod-dev puts the packages here, so nothing is downloaded.
  env: {
    ...process.env,
    GO111MODULE: 'off',
    GOPATH: ['/usr/share/gocode', process.env.GOPATH].filter(Boolean).join(':'),
    GOCACHE: join(folder, 'cache'),
  },
});

const verdictsOn = (cases: object[]): string[] =>
  JSON.parse(execFileSync(program, { input: JSON.stringify(cases), encoding: 'utf8' }));
const allOk = (cases: object[]) => cases.map(() => 'ok');

describe("Go's sumdb", () => {
  it('reads our keys, and signs a checkpoint to the same bytes', async () => {
    const server = await startSigningServer();
    const cases = [{ key: server.key, secret: server.signer.encode(), newer: await server.note() }];
    expect(verdictsOn(cases)).toEqual(['ok']);
  });

  it.each([0, 300])('accepts the receipt of every record, after %i pruned', async (pruned) => {
    const server = await startSigningServer({ database: await databaseWith(linesOf(600)) });
    await pruneTo(server.database, pruned);
    const cases = (await server.records('receipt')).map(({ receipt }) => ({
      key: server.key,
      receipt,
    }));
    expect(cases).toHaveLength(600 - pruned);
    expect(verdictsOn(cases)).toEqual(allOk(cases));
  });

  it('accepts the consistency proof between any two checkpoints of a growing history', async () => {
    const server = await startSigningServer();
    const checkpoints: { size: number; note: string }[] = [];
    for (const count of [1, 1, 1, 4, 93, 100, 55, 1, 1, 100, 100, 55, 9]) {
      await server.query(aliased(count, 'dialerCount(length: 2) { count }'));
      checkpoints.push(await server.ask('{ signedCheckpoint { size note } }'));
    }
    const cases = [];
    for (const [at, older] of checkpoints.entries()) {
      for (const newer of checkpoints.slice(at)) {
        const proof = await server.consistency(older.size, newer.size);
        cases.push({ key: server.key, older: older.note, newer: newer.note, proof });
      }
    }
    expect(checkpoints.map(({ size }) => size)).toEqual(
      expect.arrayContaining([255, 256, 257, 512]),
    );
    expect(verdictsOn(cases)).toEqual(allOk(cases));
  });

  it('refuses a wrong key, an altered receipt and a rewritten history', async () => {
    const honest = await startSigningServer({ database: await databaseWith(linesOf(7)) });
    const rewritten = linesOf(12, (record) => ({ ...record, outcome: { count: '7' } }));
    const forked = await startSigningServer(
      { database: await databaseWith(rewritten) },
      honest.keys,
    );
    const { key } = honest;
    const receipt = await honest.receipt(3);
    expect(
      verdictsOn([
        { key: (await newKey()).key, receipt },
        { key, receipt: receipt.replace('index 2', 'index 3') },
        {
          key,
          older: await honest.note(),
          newer: await forked.note(),
          proof: await forked.consistency(7, 12),
        },
      ]),
    ).toEqual([
      'note has no verifiable signatures',
      'invalid transparency proof',
      'invalid transparency proof',
    ]);
  });
});
