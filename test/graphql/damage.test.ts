import { randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { HistoryStore } from '../../src/history/store/store.js';
import { sql } from '../support/database.js';
import { idOf, linesOf, pruneTo } from '../support/histories.js';
import { computation, dialerCount, replay } from '../support/operations.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const shared = await startSharedServer();

const LOST = `'@${'0'.repeat(64)}:500'`;

/** Makes a record, and then changes it behind the server's back. */
async function damaged(change: string) {
  const key = { 'idempotency-key': randomUUID() };
  const send = () => shared.query(dialerCount('computationId'), { length: 2 }, key);
  const id = (await send()).data.dialerCount.computationId;
  const { sequence } = await shared.ask(computation('sequence'), { id });
  await sql(shared.database, `UPDATE computation SET ${change} WHERE sequence = ${sequence}`);
  const message = expect.stringContaining(`The history is damaged: record ${sequence} `);
  return { id, send, error: { message, extensions: { code: 'DAMAGED_RECORD', sequence } } };
}

describe('a damaged record', () => {
  it.each([
    `summary = '21 numbers'`,
    `input = '{"length":3}'`,
    `outcome = '{"count":"21","strategy":"DOUBLING"}'`,
    `outcome = ${LOST}`,
    `"clientName" = 'another'`,
    `"requestHash" = hash`,
    'version = 2',
  ])(
    'says so, and is neither put in CSV, replayed nor given to a retry after %s',
    async (change) => {
      const { id, send, error } = await damaged(change);
      const { records } = await shared.fromNow();
      const csv = await shared.get(`/history.csv?minSequence=${error.extensions.sequence}`);
      expect([csv.status, await csv.json()]).toMatchObject([500, { errors: [error] }]);
      expect(await shared.ask(computation('damaged'), { id })).toEqual({ damaged: true });
      expect((await shared.query(replay(), { id })).errors).toMatchObject([error]);
      expect((await send()).errors).toMatchObject([error]);
      expect(await records('id')).toEqual([]);
    },
  );

  it.each([
    ['input', `input = ${LOST}`],
    ['input', `input = '{'`],
    ['result { ... on DialerCountResult { count } }', `outcome = ${LOST}`],
    ['request { document }', `document = ${LOST}`],
    ['record', `variables = ${LOST}`],
    ['record', 'version = 2'],
  ])('is named when its %s cannot be read', async (field, change) => {
    const { id, error } = await damaged(change);
    expect((await shared.query(computation(field), { id })).errors).toMatchObject([error]);
  });

  it('is told from a sound one', async () => {
    const { computationId: id } = await shared.ask(dialerCount('computationId'), { length: 2 });
    expect(await shared.ask(computation('damaged'), { id })).toEqual({ damaged: false });
  });

  it('is looked for only within the budget, though its texts are read once', async () => {
    const long = `${dialerCount('computationId')} # ${'x'.repeat(1_000_000)}`;
    const { computationId: id } = await shared.ask(long, { length: 2 });
    const checks = (count: number) =>
      computation(Array.from({ length: count }, (_, index) => `a${index}: damaged`).join(' '));
    expect(await shared.ask(checks(2), { id })).toEqual({ a0: false, a1: false });
    const { errors } = await shared.query(checks(140), { id });
    expect(errors?.[0]?.message).toContain('128 MiB');
  });

  it('can still be looked at and downloaded, as evidence', async () => {
    const { id, error } = await damaged(`summary = '21 numbers'`);
    const { record } = await shared.ask(computation('record'), { id });
    expect(record).toContain('"21 numbers"');
    const download = await shared.get(`/history.jsonl?minSequence=${error.extensions.sequence}`);
    expect(await download.text()).toBe(`${record}\n`);
  });

  it('is not confused with one that is pruned while it is read', async () => {
    const { database, refusal } = await startTestServer({ lines: linesOf(3) });
    const spy = vi.spyOn(HistoryStore.prototype, 'texts');
    onTestFinished(() => spy.mockRestore());
    spy.mockImplementationOnce(async function (this: HistoryStore, columns) {
      await pruneTo(database, 2);
      return this.texts(columns);
    });
    expect(await refusal(computation('request { variables }'), { id: idOf(1) })).toEqual({
      code: 'NOT_FOUND',
      message: 'Record 1 has just been pruned.',
    });
  });
});
