// These are the two cases in which the database works, and yet no record may be added.
import canonicalize from 'canonicalize';
import { describe, expect, it, vi } from 'vitest';
import { makePrunedPrefix, makePrefixLine } from '../../src/history/format/pruned-prefix.js';
import { subtreesOf } from '../../src/history/tlog/merkle.js';
import { runCommand } from '../support/command.js';
import { newDatabase, openTestStore } from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';
import { databaseWith } from '../support/fixtures.js';
import { linesOf, pruneTo } from '../support/histories.js';
import { dialerCount } from '../support/operations.js';
import { reseal } from '../support/oracles/chain.js';
import { startTestServer } from '../support/server.js';

const DIAL = [dialerCount(), { length: 2 }] as const;
const MINUTE_MS = 60_000;

/** Makes three records, of which the last is dated this far ahead. */
function linesAhead(ms: number) {
  const createdAt = new Date(Date.now() + ms).toISOString();
  const lines = linesOf(3, (record) =>
    record.entry.sequence < 3 ? record : { ...record, entry: { ...record.entry, createdAt } },
  );
  return { lines, createdAt };
}

describe('a newest record that is ahead of the clock', () => {
  it('lends its time to the next, if that is under an hour ahead', async () => {
    const { lines, createdAt } = linesAhead(59 * MINUTE_MS);
    const { ask, get, records } = await startTestServer({ lines });
    await ask(...DIAL);
    expect((await records('createdAt')).slice(2)).toEqual([{ createdAt }, { createdAt }]);
    expect((await get('/healthz')).status).toBe(200);
  });

  it('stops writing but not reading, if it is over an hour ahead', async () => {
    const { lines, createdAt } = linesAhead(65 * MINUTE_MS);
    const server = await startTestServer({ lines });
    const { code, message } = await server.refusal(...DIAL);
    const [recordTime, clockTime] = message.match(/\d{4}-\S+Z/g);
    expect([code, recordTime]).toEqual(['STORAGE_UNAVAILABLE', createdAt]);
    expect(Date.now() - Date.parse(clockTime)).toBeLessThan(MINUTE_MS);

    const health = await server.get('/healthz');
    expect([health.status, await health.text()]).toEqual([503, expect.stringContaining(createdAt)]);
    expect(await server.lines()).toEqual(lines);
  });

  it('lets writing resume once the clock is right', async () => {
    const append = appenderFor(await openTestStore());
    const first = await append();
    const clock = vi.spyOn(Date, 'now').mockReturnValue(first.createdAt - 61 * MINUTE_MS);
    await expect(append()).rejects.toThrow(/over an hour ahead/);
    clock.mockRestore();
    await append.writer.check();
    expect(await append()).toMatchObject({ sequence: 2 });
  });

  it.each([0, 1])('is left behind by an export and an import, with %i pruned', async (pruned) => {
    const old = await databaseWith(linesAhead(365 * 24 * 60 * MINUTE_MS).lines);
    await pruneTo(old, pruned);
    const { stdout } = await runCommand(['export', '--max-sequence', '2', '--database', old]);
    const { ask, records } = await startTestServer({ lines: [stdout] });
    await ask(...DIAL);
    const newest = (await records('sequence createdAt')).at(-1);
    expect(newest.sequence).toBe(3);
    expect(Date.parse(newest.createdAt)).toBeLessThanOrEqual(Date.now());
  });
});

describe('a history', () => {
  it('takes record 2^31 - 1, and then says that it is full', async () => {
    const last = 2 ** 31 - 1;
    const hash = 'a'.repeat(64);
    const roots = subtreesOf({ start: 0, end: last - 2 }).map(() => hash);
    const record = JSON.parse(linesOf(1)[0]!);
    const entry = { ...record.entry, sequence: last - 1, previousHash: hash };
    const lines = [
      makePrefixLine(makePrunedPrefix({ sequence: last - 2, hash, roots })),
      canonicalize(reseal({ ...record, entry }))!,
    ];
    const server = await startTestServer({ database: await newDatabase(), lines });
    expect((await server.get('/healthz')).status).toBe(200);
    await server.ask(...DIAL);

    expect(await server.refusal(...DIAL)).toMatchObject({
      code: 'STORAGE_UNAVAILABLE',
      message: expect.stringContaining('ends at record 2,147,483,647'),
    });
    expect((await server.get('/healthz')).status).toBe(503);
    expect(await server.records('sequence')).toEqual([{ sequence: last - 1 }, { sequence: last }]);
    expect(await server.ask('{ verifyHistory { intact } }')).toEqual({ intact: true });
    expect((await (await server.get('/history.jsonl')).text()).split('\n')).toHaveLength(4);
  });
});
