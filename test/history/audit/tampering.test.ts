import canonicalize from 'canonicalize';
import { describe, expect, it } from 'vitest';
import { Computation } from '../../../src/history/entities/computation.js';
import { Payload } from '../../../src/history/entities/payload.js';
import type { ChainHead } from '../../../src/history/format/record.js';
import { openTestDatabase, openTestStore, sql } from '../../support/database.js';
import {
  databaseWith,
  FIXTURE_HEAD,
  FIXTURE_LINES,
  FIXTURE_RECORDS,
} from '../../support/fixtures.js';
import { verdictOn } from '../../support/histories.js';
import { rechain, reseal } from '../../support/oracles/chain.js';
import { startSharedServer } from '../../support/server.js';

const VERIFY = `query ($checkpoint: CheckpointInput) {
  verifyHistory(checkpoint: $checkpoint) { intact checked head { sequence hash } fault { sequence message } }
}`;

/** Only the tests of the query itself need a server. */
const served = await startSharedServer({ lines: FIXTURE_LINES });

async function openFixture(lines?: string[]) {
  const database = await databaseWith(lines);
  const store = await openTestStore(database);
  return {
    database,
    verify: (checkpoint?: ChainHead): Promise<any> => verdictOn(store, checkpoint),
  };
}

function altered(value: unknown) {
  if (typeof value === 'number') return value + 100;
  return /^[0-9a-f]{64}$/.test(String(value)) ? 'f'.repeat(64) : `${value} `;
}

describe('verifyHistory', () => {
  it('passes an intact history, and an empty one', async () => {
    expect(await served.ask(VERIFY, { checkpoint: FIXTURE_HEAD })).toEqual({
      intact: true,
      checked: 12,
      head: FIXTURE_HEAD,
      fault: null,
    });
    expect(await (await openFixture([])).verify()).toEqual({
      intact: true,
      checked: 0,
      pruned: 0,
      head: null,
      fault: null,
    });
  });

  it('names the record, whichever column was touched', async () => {
    const history = await openFixture();
    const database = await openTestDatabase(history.database);
    const [stored] = await sql(history.database, 'SELECT * FROM computation WHERE sequence = 3');
    expect(Object.keys(stored)).toHaveLength(26);

    for (const sequence of [2, 6, 12]) {
      const row: any = await database.read((manager) =>
        manager.findOneByOrFail(Computation, { sequence }),
      );
      for (const column of Object.keys(stored)) {
        const change = { [column]: altered(row[column]) };
        await database.write((manager) => manager.update(Computation, { sequence }, change));
        expect(await history.verify(), column).toMatchObject({
          intact: false,
          checked: sequence - 1,
          head: { sequence: sequence - 1, hash: FIXTURE_RECORDS[sequence - 2].hash },
          fault: { sequence },
        });
        const where = { sequence: change.sequence ?? sequence };
        await database.write((manager) =>
          manager.update(Computation, where, { [column]: row[column] }),
        );
      }
    }
    expect((await history.verify()).intact).toBe(true);
  });

  it('names the first record whose large text was touched or removed', async () => {
    const history = await openFixture();
    const database = await openTestDatabase(history.database);
    const payloads: any[] = await database.read((manager) => manager.find(Payload));
    const { outcomeHash } = FIXTURE_RECORDS[2].entry;
    const { hash, content } = payloads.find((row) => row.hash === outcomeHash);
    const another = payloads.find((payload) => payload.hash !== hash).content;

    for (const damaged of [Buffer.from([...content, 0]), content.subarray(0, -1), another]) {
      await database.write((manager) => manager.update(Payload, { hash }, { content: damaged }));
      expect((await history.verify()).fault).toEqual({
        sequence: 3,
        message: `Record 3 was changed: its stored text ${outcomeHash} is damaged.`,
      });
    }
    await database.write((manager) => manager.delete(Payload, { hash }));
    expect((await history.verify()).fault.message).toMatch(/^Record 3 .* is missing\.$/);
  });

  it.each<[string, string[], number]>([
    ['removed', ['DELETE FROM computation WHERE sequence = 5'], 5],
    ['removed from the start', ['DELETE FROM computation WHERE sequence < 3'], 1],
    [
      'removed, with the gap closed',
      [
        'DELETE FROM computation WHERE sequence = 11',
        'UPDATE computation SET sequence = 11 WHERE sequence = 12',
      ],
      11,
    ],
    [
      'swapped with another',
      [
        'UPDATE computation SET sequence = -sequence WHERE sequence IN (4, 7)',
        'UPDATE computation SET sequence = 11 + sequence WHERE sequence < 0',
      ],
      4,
    ],
    ['moved before the first', ['UPDATE computation SET sequence = 0 WHERE sequence = 12'], 0],
  ])('names a record that was %s', async (_, statements, sequence) => {
    const history = await openFixture();
    for (const statement of statements) await sql(history.database, statement);
    expect(await history.verify()).toMatchObject({ intact: false, fault: { sequence } });
  });

  it('blames a record whose link was changed, and not the one before it', async () => {
    const history = await openFixture();
    await sql(
      history.database,
      'UPDATE computation SET "previousHash" = (SELECT hash FROM computation WHERE sequence = 3) WHERE sequence = 5',
    );
    expect((await history.verify()).fault.message).toMatch(/^Record 5 was changed/);
  });

  it('names a forged record that was inserted, or put in the place of another', async () => {
    const id = '00000000-0000-7000-8000-000000000000';
    const { entry } = FIXTURE_RECORDS[10];
    const forged = reseal({ ...FIXTURE_RECORDS[10], entry: { ...entry, id } });
    const lines = [...FIXTURE_RECORDS.slice(0, 10), forged].map((record) => canonicalize(record)!);
    const genuine = await openTestDatabase(await databaseWith());
    const rowOf = (sequence: number): Promise<any> =>
      genuine.read((manager) => manager.findOneByOrFail(Computation, { sequence }));

    for (const [follower, message] of [
      [11, /^Record 11 was inserted/],
      [12, /^Record 11 or the next was rewritten/],
    ] as const) {
      const history = await openFixture(lines);
      const row = { ...(await rowOf(follower)), sequence: 12 };
      await (
        await openTestDatabase(history.database)
      ).write((manager) => manager.insert(Computation, row));
      expect((await history.verify()).fault).toEqual({
        sequence: 11,
        message: expect.stringMatching(message),
      });
    }
  });

  it('needs a checkpoint to see a tail cut off', async () => {
    const history = await openFixture();
    await sql(history.database, 'DELETE FROM computation WHERE sequence > 9');
    expect((await history.verify()).intact).toBe(true);
    expect((await history.verify(FIXTURE_HEAD)).fault).toEqual({
      sequence: 10,
      message:
        'Record 10 is missing: the history ends before it, but the checkpoint is of record 12.',
    });
  });

  it('needs a checkpoint to see a chain rewritten whole', async () => {
    const [first, ...rest] = FIXTURE_RECORDS;
    const history = await openFixture(rechain([{ ...first, outcome: { count: '7' } }, ...rest]));
    expect((await history.verify()).intact).toBe(true);
    expect((await history.verify(FIXTURE_HEAD)).fault.message).toMatch(
      /^Record 12 does not match the checkpoint/,
    );
  });

  it('refuses a checkpoint that no record could have', async () => {
    for (const checkpoint of [
      { sequence: 0, hash: FIXTURE_HEAD.hash },
      { sequence: 1, hash: 'abc' },
    ]) {
      expect((await served.refusal(VERIFY, { checkpoint })).code).toBe('BAD_USER_INPUT');
    }
  });
});
