import { describe, expect, it } from 'vitest';
import { openCheckpoint } from '../../src/history/tlog/checkpoint.js';
import { encodeHash } from '../../src/history/tlog/encoding.js';
import type { Verifier } from '../../src/history/tlog/keys.js';
import { CheckpointSigner } from '../../src/history/signing/checkpoint-signer.js';
import { Prover } from '../../src/history/signing/prover.js';
import { openReceipt } from '../../src/history/tlog/receipt.js';
import { parseLine } from '../../src/history/format/parse.js';
import { aliased, bearer } from '../support/client.js';
import { openTestStore, sql } from '../support/database.js';
import { databaseWith } from '../support/fixtures.js';
import { hashesOf, idOf, linesOf, newKey, pruneTo } from '../support/histories.js';
import { computation, dialerCount, replay } from '../support/operations.js';
import { naiveTree } from '../support/oracles/merkle.js';
import { startSharedSigningServer, startSigningServer } from '../support/signing-server.js';

const LINES = linesOf(800);
const naive = naiveTree(hashesOf(LINES));
const serve = async () => startSigningServer({ database: await databaseWith(LINES) });
/** The tests that leave the history as it is share this server. */
const shared = await startSharedSigningServer(LINES);

const headOf = (note: string, verifier: Verifier) =>
  openCheckpoint(note.trimEnd().split('\n'), verifier);
const opened = (receipt: string, verifier: Verifier) =>
  openReceipt(receipt.trimEnd().split('\n'), verifier);

describe('signedCheckpoint', () => {
  it('signs the empty history, and then each size that it has', async () => {
    const server = await startSigningServer();
    for (let size = 0; size < 3; size++) {
      const { note, ...rest } = await server.ask('{ signedCheckpoint { size note verifierKey } }');
      expect(rest).toEqual({ size, verifierKey: server.key });
      const tree = naiveTree(hashesOf(await server.lines()));
      expect(headOf(note, server.verifier)).toEqual(tree.head(size));
      await server.ask(dialerCount(), { length: 2 });
    }
  });

  it('never signs another root because something is damaged', async () => {
    const server = await serve();
    const note = await server.note();
    await sql(server.database, 'UPDATE tree_node SET hash = checksum WHERE "position" = 0');
    expect(await server.note()).toBe(note);
    expect(opened(await server.receipt(5), server.verifier).checkpoint).toEqual(naive.head(800));

    for (const sequence of [800, 790, 256]) {
      const swap = `UPDATE computation SET hash = "inputHash", "inputHash" = hash WHERE sequence = ${sequence}`;
      await sql(server.database, swap);
      expect(await server.refusal('{ signedCheckpoint { note } }')).toMatchObject({
        code: 'DAMAGED_RECORD',
        sequence,
      });
      await sql(server.database, swap);
    }
  });
});

describe('receipt', () => {
  it("proves each record of a page against the request's checkpoint, without its request", async () => {
    const server = shared;
    const { data } = await server.query(`{
      history(first: 100, filter: { maxSequence: 560 }) { edges { node { hash receipt } } }
      signedCheckpoint { note }
    }`);
    expect(data.history.edges).toHaveLength(100);
    for (const { node } of data.history.edges) {
      expect(node.receipt.endsWith(`\n\n${data.signedCheckpoint.note}`)).toBe(true);
      expect(opened(node.receipt, server.verifier)).toMatchObject({
        record: { hash: node.hash },
        checkpoint: naive.head(800),
      });
    }
    const extra = /^extra (.*)/m.exec(await server.receipt(1))![1]!;
    expect(Object.keys(JSON.parse(atob(extra)))).toEqual(['entry', 'input', 'outcome']);
  });

  it('covers a record that its own request has just made', async () => {
    const server = await serve();
    const field = `replay(id: "${idOf(1)}") { replayed { receipt } }`;
    const { data } = await server.query(`mutation ${aliased(2, field)}`);
    const sizes = [data.a0, data.a1].map(
      ({ replayed }) => opened(replayed.receipt, server.verifier).checkpoint.size,
    );
    expect(sizes).toEqual([801, 802]);
  });

  it("is not given to a client for another caller's record, by any way", async () => {
    const server = await startSigningServer({
      apiKeys: [
        { name: 'ann', role: 'client', secret: 'a' },
        { name: 'bob', role: 'client', secret: 'b' },
        { name: 'audit', role: 'auditor', secret: 'x' },
      ],
    });
    const { computationId: id } = await server.ask(
      dialerCount('computationId'),
      { length: 2 },
      bearer('a'),
    );
    const everyWay = `query ($id: ID!) {
      computation(id: $id) { receipt }
      node(id: $id) { ... on Computation { receipt } }
      history(filter: { maxSequence: 1 }) { edges { node { receipt } } }
      signedCheckpoint { size }
      consistencyProof(from: 1, to: 1)
    }`;
    const seenBy = async (secret: string) =>
      (await server.query(everyWay, { id }, bearer(secret))).data;
    const open = { signedCheckpoint: { size: 1 }, consistencyProof: [] };
    expect(await seenBy('b')).toEqual({
      computation: null,
      node: null,
      history: { edges: [] },
      ...open,
    });
    for (const secret of ['a', 'x']) {
      const { receipt } = (await seenBy(secret)).computation;
      expect(opened(receipt, server.verifier).record.entry).toMatchObject({ id, caller: 'ann' });
    }
    const replayed = await server.query(replay('original { receipt }'), { id }, bearer('b'));
    expect(replayed.data).toEqual({ replay: null });
    expect((await server.query('{ signedCheckpoint { size } }')).status).toBe(401);
  });

  it.each([
    [`UPDATE computation SET summary = 'changed' WHERE sequence = 5`, 5],
    ['DELETE FROM computation WHERE sequence = 9', 9],
  ])('is refused rather than wrong after: %s', async (statement, sequence) => {
    const server = await serve();
    await sql(server.database, statement);
    expect(await server.refusal(computation('receipt'), { id: idOf(5) })).toMatchObject({
      code: 'DAMAGED_RECORD',
      sequence,
    });
  });

  it('is still made when a prune comes between two reads of the tree', async () => {
    const location = await databaseWith(LINES);
    const { signer, verifier } = await newKey();
    const store = await openTestStore(location);
    const checkpointSigner = new CheckpointSigner(store, async () => signer, { newest: undefined });
    const prover = new Prover(store, checkpointSigner, () => undefined);
    await prover.checkpoint();
    await pruneTo(location, 300);
    const receipt = await prover.receipt(parseLine(LINES[300]!));
    expect(opened(receipt!, verifier).checkpoint).toEqual(naive.head(800));
    expect(await prover.receipt(parseLine(LINES[299]!))).toBeNull();
  });
});

describe('consistencyProof', () => {
  it("is RFC 6962's, in base64", async () => {
    const server = shared;
    for (const [from, to] of [
      [1, 800],
      [256, 257],
      [300, 777],
      [800, 800],
    ] as const) {
      expect(await server.consistency(from, to)).toEqual(
        naive.consistency(from, to).map(encodeHash),
      );
    }
    expect(await server.consistency(0, 800)).toEqual([]);
  });

  it('refuses sizes that the history does not span', async () => {
    const server = await serve();
    await pruneTo(server.database, 300);
    expect(await server.consistency(300, 800)).toEqual(naive.consistency(300, 800).map(encodeHash));
    for (const [from, to, code, message] of [
      [-1, 5, 'BAD_USER_INPUT', 'from must be at least 0, but is -1.'],
      [700, 600, 'BAD_USER_INPUT', 'to (600) is below from (700).'],
      [700, 801, 'BAD_USER_INPUT', 'to is 801, but the history has only 800 records.'],
      [299, 800, 'NOT_FOUND', 'Check that checkpoint against the archive'],
      [0, 800, 'NOT_FOUND', 'the records up to 300 were pruned'],
    ]) {
      expect(await server.refusal(`{ consistencyProof(from: ${from}, to: ${to}) }`)).toEqual({
        code,
        message: expect.stringContaining(message as string),
      });
    }
  });
});
