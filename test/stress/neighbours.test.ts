// The benchmark suite of the same name measures how long the light caller waits in these cases.
import { describe, expect, it } from 'vitest';
import { aliased, bearer, clientFor } from '../support/client.js';
import { newDatabase, openTestStore } from '../support/database.js';
import { appenderFor, pendingRecordOf } from '../support/pending-records.js';
import { MILLION_SQUARES, OVERSIZED_BODIES, SEARCH } from '../support/neighbours.js';
import { dialerCount } from '../support/operations.js';
import { spawnServer } from '../support/program.js';

const env = {
  KNIGHTQL_API_KEYS: 'heavy:auditor:h,light:client:l',
  NODE_OPTIONS: '--max-old-space-size=512',
};

async function serve(database?: string) {
  const { url } = await spawnServer({ database, env });
  return { heavy: clientFor(url, bearer('h')), light: clientFor(url, bearer('l')) };
}

async function historyOf(records: number) {
  const database = await newDatabase();
  const { writer } = appenderFor(await openTestStore(database));
  // Inputs of this length are stored apart, so a page has to read them too.
  const pending = (index: number) =>
    pendingRecordOf({ input: { length: index % 1000, padding: ' '.repeat(200) } });
  await Promise.all(Array.from({ length: records }, (_, index) => writer.append(pending(index))));
  return database;
}

describe('another caller is answered', () => {
  it('before any of 300 searches of 60,000 records has ended', async () => {
    const { heavy, light } = await serve(await historyOf(60_000));
    let ended = 0;
    const searches = Array.from({ length: 300 }, () => heavy.ask(SEARCH).finally(() => ended++));
    await heavy.whenGauge('requests_in_flight', 300);

    for (let round = 0; round < 5; round++) {
      expect(await light.ask(dialerCount(), { length: 7 })).toEqual({ count: '1256' });
      expect(await light.ask('{ history { totalCount } }')).toEqual({ totalCount: round + 1 });
      expect((await light.get('/livez')).status).toBe(200);
    }
    expect(ended).toBe(0);
    expect(await Promise.all(searches)).toEqual(Array(300).fill({ totalCount: 0 }));
  });

  it.each(Object.entries(OVERSIZED_BODIES))(
    'beside %s, which is refused unparsed',
    async (_, bodyOf) => {
      const { heavy, light } = await serve();
      // JSON.parse would refuse this body, so the limit's error shows that it was not called.
      const refused = heavy.post(JSON.stringify(bodyOf()).slice(0, -1));
      expect(await light.ask(dialerCount(), { length: 7 })).toEqual({ count: '1256' });
      expect(await refused).toMatchObject({
        status: 400,
        errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }],
      });
    },
  );

  it('while a million path squares are made', async () => {
    const { heavy, light } = await serve();
    let isAnswered = false;
    const pages = heavy.ask(MILLION_SQUARES).finally(() => (isAnswered = true));
    while (!isAnswered)
      expect(await light.ask(dialerCount(), { length: 7 })).toEqual({ count: '1256' });
    expect(Object.values<unknown[]>(await pages).flat()).toHaveLength(999_999);
  });
});

describe('ordinary use', () => {
  it('may read a page of 100 records and 15 fields from 200 clients at once', async () => {
    const { heavy } = await serve(await historyOf(1000));
    const page = `{ history(first: 100) { edges { cursor node {
      id sequence kind status createdAt durationMs solverVersion inputSummary inputHash outcomeHash
      hash input error { code } result { summary } request { caller }
    } } } }`;
    const pages = await Promise.all(Array.from({ length: 200 }, () => heavy.ask(page)));
    expect(pages.map(({ edges }) => edges.length)).toEqual(Array(200).fill(100));
  });

  it('may race 14 MB of answers on two servers under one Idempotency-Key', async () => {
    const database = await newDatabase();
    const servers = [await serve(database), await serve(database)];
    const maps = aliased(
      14,
      (row) =>
        `distanceMap(board: { size: 512 }, start: { row: ${row}, col: 0 }) { computationId distances }`,
    );
    const replies = await Promise.all(
      servers.map(({ heavy }) => heavy.query(maps, {}, { 'idempotency-key': 'race' })),
    );
    const idsOf = ({ data }: (typeof replies)[0]) =>
      Object.values<any>(data).map((map) => map?.computationId);

    expect(replies.map(({ errors }) => errors)).toEqual([undefined, undefined]);
    expect(idsOf(replies[1]!)).toEqual(idsOf(replies[0]!));
    expect(await servers[0]!.heavy.records('id')).toHaveLength(14);
  });
});
