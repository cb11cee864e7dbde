// These tests start from a history as the first release left it, with no tree.
import { describe, expect, it, onTestFinished } from 'vitest';
import { signCheckpoint } from '../../src/history/tlog/checkpoint.js';
import { openStore } from '../../src/history/store/open.js';
import { runCommand } from '../support/command.js';
import { openTestStore, sql } from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';
import { databaseWith, fileOf } from '../support/fixtures.js';
import { hashesOf, linesOf, newKey, pruneTo, removeTree, textOf } from '../support/histories.js';
import { dialerCount } from '../support/operations.js';
import { naiveTree } from '../support/oracles/merkle.js';
import { startSigningServer } from '../support/signing-server.js';

const LINES = linesOf(600);
const naive = naiveTree(hashesOf(LINES));
const released = async () => removeTree(await databaseWith(LINES));
const nodesIn = async (location: string) => (await sql(location, 'SELECT 1 FROM tree_node')).length;

describe('a history with no tree', () => {
  it('is verified, also against a signed checkpoint, and exported, without a migration', async () => {
    const env = { KNIGHTQL_DATABASE: await released() };
    const { signer, key } = await newKey();
    const note = fileOf(signCheckpoint(naive.head(600), signer));
    expect(await runCommand(['verify', '--checkpoint', note, '--key', key], { env })).toMatchObject(
      {
        status: 0,
        stdout: expect.stringMatching(/^Intact: 600 records.\nSigned: 600/),
      },
    );
    expect((await runCommand(['export'], { env })).stdout).toBe(textOf(LINES));
    expect(await sql(env.KNIGHTQL_DATABASE, 'SELECT 1 FROM knightql_migrations')).toHaveLength(1);
  });

  it('is not migrated by an import that it refuses', async () => {
    const env = { KNIGHTQL_DATABASE: await released() };
    const { stderr } = await runCommand(['import', fileOf(textOf(LINES))], { env });
    expect(stderr).toContain('has records already');
    expect(await sql(env.KNIGHTQL_DATABASE, 'SELECT 1 FROM knightql_migrations')).toHaveLength(1);
  });

  it('fails an export that its first prune overtakes', async () => {
    const location = await released();
    const database = await openStore(location, 'read');
    onTestFinished(() => database.close());
    const batches = (await database.select({})).scan();
    await batches.next();
    await pruneTo(location, 300);
    await expect(batches.next()).rejects.toThrow(/pruned while they were being read/);
  });

  it('gets its tree when it is served or pruned', async () => {
    const server = await startSigningServer({ database: await released() });
    expect(await nodesIn(server.database)).toBe(2);
    expect(await server.note()).toBe(signCheckpoint(naive.head(600), server.signer));
    expect(await pruneTo(await released(), 300)).toEqual({ first: 1, last: 300 });
  });

  it('is served and takes records even if it is damaged', async () => {
    const database = await released();
    await sql(database, 'DELETE FROM computation WHERE sequence = 300');
    const server = await startSigningServer({ database });
    expect(await server.ask(dialerCount(), { length: 1 })).toEqual({ count: '10' });
    expect(await server.ask('{ verifyHistory { fault { sequence } } }')).toEqual({
      fault: { sequence: 300 },
    });
    expect((await server.refusal('{ signedCheckpoint { note } }')).code).toBe('DAMAGED_RECORD');
  });
});

describe('records that an older server appends, with no nodes', () => {
  it('are proved at once, and get their nodes at a later commit', async () => {
    const server = await startSigningServer({ database: await databaseWith(LINES) });
    await sql(server.database, 'DELETE FROM tree_node');
    expect(await server.note()).toBe(signCheckpoint(naive.head(600), server.signer));
    expect(await server.ask('{ verifyHistory { intact } }')).toEqual({ intact: true });

    const append = appenderFor(await openTestStore(server.database));
    await sql(server.database, 'DELETE FROM tree_node');
    await append();
    expect(await nodesIn(server.database)).toBe(2);
  });
});
