import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { StorageError } from '../../src/history/errors.js';
import { HistoryWriter } from '../../src/history/writer.js';
import { newDatabase, openTestDatabase, sql } from '../support/database.js';
import { draft } from '../support/drafts.js';
import { dialerCount } from '../support/operations.js';
import { startTestServer } from '../support/server.js';

describe('the writer', () => {
  it('commits what arrives together in as few batches as a statement allows', async () => {
    const database = await openTestDatabase();
    const commit = vi.spyOn(database.dialect, 'commit');
    const writer = new HistoryWriter(database);
    const rows = await Promise.all(Array.from({ length: 1400 }, () => writer.append(draft())));
    expect(rows.map(({ sequence }) => sequence)).toEqual(
      Array.from({ length: 1400 }, (_, i) => i + 1),
    );
    expect(commit).toHaveBeenCalledTimes(3);
  });

  it('acknowledges nothing whose commit failed, and leaves no gap for it', async () => {
    const database = await openTestDatabase();
    const writer = new HistoryWriter(database);
    const first = await writer.append(draft());
    vi.spyOn(database.dialect, 'commit').mockRejectedValueOnce(new Error('disk I/O error'));
    await expect(writer.append(draft())).rejects.toThrow(StorageError);
    expect(await writer.append(draft())).toMatchObject({ sequence: 2, previousHash: first.hash });
  });

  it("dates no record before the last, though its clock is behind another writer's", async () => {
    const location = await newDatabase();
    const first = await new HistoryWriter(await openTestDatabase(location)).append(draft());
    const writer = new HistoryWriter(await openTestDatabase(location));
    const clock = vi.spyOn(Date, 'now').mockReturnValue(first.createdAt - 60_000);
    onTestFinished(() => clock.mockRestore());
    expect((await writer.append(draft())).createdAt).toBe(first.createdAt);
  });

  it('stores a large text once, compressed, across restarts', async () => {
    const document = `${dialerCount()} # ${'padding '.repeat(10_000)}`;
    const first = await startTestServer();
    await Promise.all([1, 2, 3].map(() => first.ask(document, { length: 20_000 })));
    await first.close();
    const second = await startTestServer({ database: first.database });
    const { count } = await second.ask(document, { length: 20_000 });

    const payloads = await sql(first.database, 'SELECT length(content) AS bytes FROM payload');
    expect(payloads).toHaveLength(2);
    expect(payloads[0].bytes + payloads[1].bytes).toBeLessThan(count.length);
    expect(
      await second.records('request { document } result { ... on DialerCountResult { count } }'),
    ).toEqual(Array(4).fill({ request: { document }, result: { count } }));
  });
});
