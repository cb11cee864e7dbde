import { describe, expect, it } from 'vitest';
import { CheckpointSigner } from '../../src/history/signing/checkpoint-signer.js';
import { Prover } from '../../src/history/signing/prover.js';
import { Signer } from '../../src/history/tlog/keys.js';
import { newDatabase, openTestStore, sql } from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';
import { pruneTo } from '../support/histories.js';
import { computation, dialerCount } from '../support/operations.js';
import { startSigningServer } from '../support/signing-server.js';

const signer = new Signer('example.com/test');

/** Returns the parts of a server that write and sign. Several may share a location. */
async function signerAt(location: string) {
  const store = await openTestStore(location);
  const append = appenderFor(store);
  const checkpointSigner = new CheckpointSigner(store, async () => signer, append.writer);
  return {
    write: (count: number) => Promise.all(Array.from({ length: count }, () => append())),
    sign: async () =>
      (await new Prover(store, checkpointSigner, () => undefined).checkpoint()).size,
  };
}

/** Imitates a failover: the records past the third are lost, and a new server writes others. */
async function fork(location: string, count: number) {
  await sql(location, 'DELETE FROM computation WHERE sequence > 3');
  await (await signerAt(location)).write(count);
}

describe('after records are lost', () => {
  it('neither of two servers signs a second root, in a checkpoint or a receipt', async () => {
    const writing = await startSigningServer();
    const reading = await startSigningServer({ database: writing.database }, writing.keys);
    const { computationId: id } = await writing.ask(dialerCount('computationId'), { length: 1 });
    for (let length = 2; length <= 5; length++) await writing.ask(dialerCount(), { length });
    expect(await reading.note()).toBe(await writing.note());

    await fork(writing.database, 2);
    for (const { refusal } of [writing, reading]) {
      expect((await refusal('{ signedCheckpoint { note } }')).code).toBe('STORAGE_UNAVAILABLE');
      expect((await refusal(computation('receipt'), { id })).code).toBe('STORAGE_UNAVAILABLE');
    }
  });

  it.each([0, 2, 4])(
    'and %i are written, what was signed or written still binds',
    async (count) => {
      const location = await newDatabase();
      const [writing, reading] = [await signerAt(location), await signerAt(location)];
      await writing.write(5);
      await reading.sign();
      await fork(location, count);

      const expectRefusals = async () => {
        await expect(writing.sign()).rejects.toThrow(
          /replaced while in use: it no longer holds record 5/,
        );
        await expect(reading.sign()).rejects.toThrow(/does not extend the checkpoint of size 5/);
      };
      await expectRefusals();
      await pruneTo(location, 1e9);
      await expectRefusals();
      expect(await (await signerAt(location)).sign()).toBe(3 + count);
    },
  );
});

describe('a history that only grows', () => {
  it.each([0, 1, 2, 9])('is signed after %i more records and a prune', async (count) => {
    const location = await newDatabase();
    const [idle, busy] = [await signerAt(location), await signerAt(location)];
    await idle.write(5);
    await idle.sign();
    await busy.write(count);
    await pruneTo(location, 1e9);
    expect([await idle.sign(), await idle.sign()]).toEqual([5 + count, 5 + count]);
  });

  it('is signed for many requests at once, between commits and prunes', async () => {
    const location = await newDatabase();
    const server = await signerAt(location);
    const client = async (_: unknown, index: number) => {
      for (let round = 0; round < 8; round++) {
        const written = (await server.write(5)).at(-1)!;
        if (index === 0) await pruneTo(location, 1e9);
        expect(await server.sign()).toBeGreaterThanOrEqual(written.sequence);
      }
    };
    await Promise.all(Array.from({ length: 8 }, client));
  });
});
