import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import canonicalize from 'canonicalize';
import { describe, expect, it, vi } from 'vitest';
import { ChainVerifier, type ChainOptions } from '../../../src/history/audit/chain.js';
import { exportText } from '../../../src/history/audit/export.js';
import { verifyExport } from '../../../src/history/audit/verify-export.js';
import { verifyStored } from '../../../src/history/audit/verify-stored.js';
import { StorageError } from '../../../src/history/errors.js';
import { makePrunedPrefix, makePrefixLine } from '../../../src/history/format/pruned-prefix.js';
import { deleteUnusedPayloads } from '../../../src/history/audit/sweep.js';
import { prune } from '../../../src/history/audit/prune.js';
import { bearer } from '../../support/client.js';
import {
  newDatabase,
  openTestDatabase,
  openTestStore,
  sql,
  temporaryFolder,
} from '../../support/database.js';
import { appenderFor } from '../../support/pending-records.js';
import { bytesOf, databaseWith } from '../../support/fixtures.js';
import {
  hashesOf,
  idOf,
  linesOf,
  pruneTo,
  textOf,
  timeOf,
  verdictOn,
} from '../../support/histories.js';
import { computation, replay } from '../../support/operations.js';
import { digest, reseal } from '../../support/oracles/chain.js';
import { naiveTree } from '../../support/oracles/merkle.js';
import { startTestServer } from '../../support/server.js';
import { startSigningServer } from '../../support/signing-server.js';

const LINES = linesOf(600);
const HASHES = hashesOf(LINES);
const naive = naiveTree(HASHES);
const VERIFY = '{ verifyHistory { intact checked pruned fault { message } } }';

const BASE_300 = {
  sequence: 300,
  hash: HASHES[299]!,
  roots: [naive.hash(0, 256), naive.hash(256, 288), naive.hash(288, 296), naive.hash(296, 300)],
};
const BASE_LINE = canonicalize({ base: { ...BASE_300, checksum: digest(BASE_300) } })!;

const PRUNED_LINES = [BASE_LINE, ...LINES.slice(300)];

const countOf = async (location: string, table: string) =>
  (await sql(location, `SELECT 1 FROM ${table}`)).length;

async function verifyLines(lines: string[], options?: ChainOptions) {
  const chain = new ChainVerifier(options);
  const records = verifyExport(bytesOf(textOf(lines)), chain);
  while (!(await records.next()).done);
  return chain;
}

async function servePruned() {
  const database = await databaseWith(LINES);
  await pruneTo(database, 300);
  return startSigningServer({ database });
}

describe('prune', () => {
  it('moves the oldest records to an archive, with the texts that only they use', async () => {
    const location = await databaseWith(LINES);
    const folder = temporaryFolder();
    const [first, second] = [join(folder, '1.jsonl'), join(folder, '2.jsonl')];
    expect(await pruneTo(location, 300, first)).toEqual({ first: 1, last: 300 });
    expect(readFileSync(first, 'utf8')).toBe(textOf(LINES.slice(0, 300)));
    expect(await countOf(location, 'payload')).toBe(300 + 10);

    // The newest record stays, and with it one of the ten shared texts.
    expect(await pruneTo(location, 9999, second)).toEqual({ first: 301, last: 599 });
    expect(readFileSync(second, 'utf8')).toBe(textOf([BASE_LINE, ...LINES.slice(300, 599)]));
    const counts = ['computation', 'payload', 'tree_node'].map((table) => countOf(location, table));
    expect(await Promise.all(counts)).toEqual([1, 2, 0]);

    await pruneTo(location, 9999, join(folder, '3.jsonl'));
    expect(readdirSync(folder)).toEqual(['1.jsonl', '2.jsonl']);
  });

  it('warns against deleting an archive whose name it is given again', async () => {
    const [location, archive] = [
      await databaseWith(LINES.slice(0, 9)),
      join(temporaryFolder(), 'a.jsonl'),
    ];
    await pruneTo(location, 3, archive);
    await expect(pruneTo(location, 5, archive)).rejects.toThrow(/It may hold the only copy/);
    expect(readFileSync(archive, 'utf8')).toBe(textOf(LINES.slice(0, 3)));
  });

  it('leaves checkpoints and receipts as they were, and sequences going on', async () => {
    const server = await startSigningServer({ database: await databaseWith(LINES) });
    const before = [await server.note(), await server.receipt(301)];
    await pruneTo(server.database, 300);
    expect([await server.note(), await server.receipt(301)]).toEqual(before);

    const { replayed } = await server.ask(replay('replayed { id sequence }'), { id: idOf(301) });
    expect(replayed.sequence).toBe(601);
    await pruneTo(server.database, 301);
    expect(await server.ask(computation('replayOf { id }'), replayed)).toEqual({ replayOf: null });
    expect(await server.ask(computation('id'), { id: idOf(301) })).toBeNull();
    expect((await server.refusal(replay(), { id: idOf(301) })).code).toBe('NOT_FOUND');
    expect(await server.ask(VERIFY)).toEqual({
      intact: true,
      checked: 300,
      pruned: 301,
      fault: null,
    });
  });

  it('does not stop a server whose own last record it has removed', async () => {
    const location = await newDatabase();
    const idle = appenderFor(await openTestStore(location));
    const busy = appenderFor(await openTestStore(location));
    for (const count of [1, 2]) {
      await idle();
      for (let i = 0; i < count; i++) await busy();
      await pruneTo(location, 1e9);
    }
    expect(await idle()).toMatchObject({ sequence: 6 });
  });

  it.each([
    [`UPDATE computation SET summary = 'x' WHERE sequence = 200`, /^Record 200 was changed/],
    ['DELETE FROM computation WHERE sequence = 300', /^Record 300 is missing/],
    ['DELETE FROM tree_node WHERE "position" = 0', /node for records 1 to 256 is missing/],
  ])('removes nothing, and leaves no file, after: %s', async (statement, message) => {
    const location = await databaseWith(LINES);
    await sql(location, statement);
    const [rows, folder] = [await countOf(location, 'computation'), temporaryFolder()];
    await expect(pruneTo(location, 300, join(folder, 'a.jsonl'))).rejects.toThrow(message);
    expect([await countOf(location, 'computation'), readdirSync(folder)]).toEqual([rows, []]);
  });

  it('does not take away the evidence that its last record was rewritten', async () => {
    const forged = canonicalize(reseal({ ...JSON.parse(LINES[4]!), outcome: { count: '7' } }))!;
    const location = await databaseWith([...LINES.slice(0, 4), forged]);
    const genuine = await openTestDatabase(await databaseWith(LINES.slice(0, 6)));
    const row = await genuine.read((manager) =>
      manager.findOneByOrFail('computation', { sequence: 6 }),
    );
    const database = await openTestDatabase(location);
    const payloads = await genuine.read((manager) => manager.find('payload'));
    await database.write(async (manager) => {
      await manager.insert('computation', row);
      await manager.upsert('payload', payloads, ['hash']);
    });
    await expect(pruneTo(location, 5)).rejects.toThrow(/^Record 5 or the next was rewritten/);
  });

  it('deletes no row if the pruned prefix is damaged', async () => {
    const database = await databaseWith(PRUNED_LINES);
    await sql(database, 'UPDATE base SET sequence = 500');
    await expect(pruneTo(database, 1)).rejects.toThrow(/^The base was changed/);
    expect(await countOf(database, 'computation')).toBe(300);
  });

  it('writes over no file, even one that appears while it works', async () => {
    const location = await databaseWith(LINES.slice(0, 9));
    const archive = join(temporaryFolder(), 'a.jsonl');
    const onProgress = () => writeFileSync(archive, 'mine');
    await expect(
      prune(await openTestStore(location), { before: timeOf(5), archive, onProgress }),
    ).rejects.toThrow(/exists already/);
    expect([readFileSync(archive, 'utf8'), await countOf(location, 'base')]).toEqual(['mine', 0]);
  });

  it('leaves one archive when two run at once', async () => {
    const location = await databaseWith(LINES);
    const folder = temporaryFolder();
    const [database, write] = [await openTestStore(location), { isFirst: true }];
    const maintain = database.maintain.bind(database);
    vi.spyOn(database, 'maintain').mockImplementation(async (work) => {
      if (write.isFirst) await pruneTo(location, 100, join(folder, 'quick.jsonl'));
      write.isFirst = false;
      return maintain(work);
    });
    await expect(
      prune(database, { before: timeOf(301), archive: join(folder, 'slow.jsonl') }),
    ).rejects.toThrow(/Another prune has run meanwhile/);
    expect([readdirSync(folder), await countOf(location, 'computation')]).toEqual([
      ['quick.jsonl'],
      500,
    ]);
  });

  it('is finished by the next, and meanwhile shows none of what it pruned', async () => {
    const server = await startSigningServer({ database: await databaseWith(LINES) });
    const onProgress = (stage: string) => {
      if (stage === 'Removing records') throw new StorageError('The disk is full.');
    };
    await expect(
      prune(await openTestStore(server.database), {
        before: timeOf(301),
        archive: undefined,
        onProgress,
      }),
    ).rejects.toThrow(
      /^The disk is full. The records up to 300 are pruned all the same, so keep any archive/,
    );
    expect(await countOf(server.database, 'computation')).toBeGreaterThan(300);
    expect(await server.lines()).toEqual(LINES.slice(300));
    expect(await server.ask(computation('id'), { id: idOf(300) })).toBeNull();
    expect(await server.ask(VERIFY)).toMatchObject({ intact: true, pruned: 300 });

    await pruneTo(server.database, 300);
    expect(await countOf(server.database, 'computation')).toBe(300);
    expect(await countOf(server.database, 'payload')).toBe(310);
  });

  it('keeps a text that a record reuses just before its deletion, over several passes', async () => {
    const location = await databaseWith(LINES.slice(0, 30));
    const database = await openTestStore(location);
    await sql(location, 'DELETE FROM computation WHERE sequence < 30');
    const append = appenderFor(await openTestStore(location));
    const texts = LINES.slice(0, 29).map((line) => JSON.parse(line).request.variables);
    const maintain = database.maintain.bind(database);
    vi.spyOn(database, 'maintain').mockImplementation(async (work) => {
      await Promise.all(texts.splice(0, 20).map((input, i) => i % 2 === 0 && append({ input })));
      return maintain(work);
    });
    await deleteUnusedPayloads(database, () => undefined, 7);

    const used = await sql(location, 'SELECT input FROM computation WHERE sequence > 30');
    const payloads = await database.texts(used.map(({ input }) => input));
    expect([...payloads.values()].filter((text) => text instanceof Error)).toEqual([]);
    expect([used.length, await countOf(location, 'payload')]).toEqual([15, 15 + 2]);
  });
});

describe('a scan that a prune overtakes', () => {
  it('verifies from the new prefix', async () => {
    const location = await databaseWith(LINES);
    const chain = new ChainVerifier();
    for await (const { entry } of verifyStored(await openTestStore(location), chain)) {
      if (entry.sequence === 10) await pruneTo(location, 300);
    }
    expect([chain.prefix.sequence, chain.checked, chain.head?.sequence]).toEqual([300, 300, 600]);
  });

  it('does so too if only the texts of its rows have gone', async () => {
    const location = await databaseWith(LINES);
    const store = await openTestStore(location);
    const payloads = store.texts.bind(store);
    vi.spyOn(store, 'texts').mockImplementationOnce(async (stored) => {
      await pruneTo(location, 30);
      return payloads(stored);
    });
    expect(await verdictOn(store)).toMatchObject({
      intact: true,
      pruned: 30,
      checked: 570,
    });
  });

  it('fails as an export, rather than leave records out', async () => {
    const location = await databaseWith(LINES);
    const store = await openTestStore(location);
    const pieces = exportText(await store.select({}), 'csv');
    await pieces.next();
    await pruneTo(location, 200);
    await expect(pieces.next()).rejects.toThrow(
      'The records up to 200 were pruned while they were being read.',
    );
  });
});

describe('a pruned history', () => {
  it('starts only a whole export with its base line', async () => {
    const { get, database } = await servePruned();
    const download = async (path: string) => (await get(path)).text();
    const rest = LINES.slice(300);
    expect(await download('/history.jsonl')).toBe(textOf([BASE_LINE, ...rest]));
    expect(await download('/history.jsonl?since=2020-01-01')).toBe(textOf(rest));
    expect(await download('/history.csv')).not.toContain('base');
    const keyed = await startTestServer({
      database,
      apiKeys: [{ name: 'a', role: 'client', secret: 'a' }],
    });
    expect(await (await keyed.get('/history.jsonl', bearer('a'))).text()).toBe('');
  });

  it('moves by export and import with the same tree', async () => {
    const server = await servePruned();
    const database = await databaseWith(PRUNED_LINES);
    const copy = await startSigningServer({ database }, server.keys);
    expect(await copy.receipt(301)).toBe(await server.receipt(301));
    expect(await copy.ask(VERIFY)).toMatchObject({ intact: true, pruned: 300 });
  });

  it('is whole again as its archive followed by its export', async () => {
    const joined = LINES.toSpliced(300, 0, BASE_LINE);
    const chain = await verifyLines(joined, { checkpoint: naive.head(7) });
    expect([chain.prefix.sequence, chain.checked]).toEqual([0, 600]);
    const store = await openTestStore(await databaseWith(joined));
    expect(await text(exportText(await store.select({}), 'jsonl'))).toBe(textOf(LINES));
  });

  const rest = LINES.slice(300, 305);
  const otherRoots = makePrefixLine(
    makePrunedPrefix({ ...BASE_300, roots: BASE_300.roots.toReversed() }),
  );
  // prettier-ignore
  it.each<[string[], ChainOptions, RegExp]>([
    [rest, {}, /^Line 1: Record 1 is missing/],
    [[...LINES.slice(0, 300), BASE_LINE], {}, /^Record 301 is missing: pruning always keeps the newest/],
    [[BASE_LINE], {}, /^Record 301 is missing: pruning always keeps the newest/],
    [[BASE_LINE, ...rest.slice(1)], {}, /^Line 2: Record 301 is missing/],
    [[BASE_LINE.replace(BASE_300.roots[1]!, HASHES[0]!), ...rest], {}, /^Line 1: The base was changed/],
    [[BASE_LINE.slice(0, -1), ...rest], {}, /^Line 1: The base was changed/],
    [[makePrefixLine(makePrunedPrefix({ ...BASE_300, roots: [] })), ...rest], {}, /^Line 1: The base was changed/],
    [[makePrefixLine(makePrunedPrefix({ ...BASE_300, hash: HASHES[0]! })), ...rest], {}, /Record 301 or the base was rewritten/],
    [[otherRoots, ...rest], { checkpoint: naive.head(303) }, /Record 303 does not match the checkpoint/],
    [[otherRoots, ...rest], { checkpoint: naive.head(300) }, /Record 300 does not match the checkpoint/],
    [[...LINES.slice(0, 300), otherRoots, ...rest], {}, /Record 300 does not match the base after it/],
    [[...LINES.slice(0, 299), BASE_LINE, ...rest], {}, /Record 300 is missing: the next part starts after record 300/],
    [[...LINES.slice(0, 302), BASE_LINE, ...rest], {}, /Record 301 is repeated/],
    [[BASE_LINE, ...rest], { checkpoint: naive.head(299) }, /Verify the archive that holds that record/],
    [[BASE_LINE, ...rest], { checkpoint: naive.head(0) }, /Verify the archive that holds that record/],
    [[BASE_LINE, ...rest], { checkpoint: { sequence: 299, hash: HASHES[298]! } }, /Verify the archive/],
    [[LINES[0]!, BASE_LINE, ...rest], { checkpoint: naive.head(305), partial: true }, /covers 0 of 6 records/],
  ])('is at fault in an export that does not add up (%#)', async (lines, options, message) => {
    await expect(verifyLines(lines, options)).rejects.toThrow(message);
  });

  it.each([
    ['DELETE FROM base', /^Record 1 is missing/],
    ['UPDATE base SET sequence = 301', /^The base was changed/],
    ['UPDATE base SET hash = checksum', /^The base was changed/],
    ['UPDATE base SET roots = hash', /^The base was changed/],
    ['UPDATE base SET checksum = hash', /^The base was changed/],
    ['DELETE FROM computation WHERE sequence = 301', /^Record 301 is missing/],
    [
      'UPDATE tree_node SET hash = (SELECT hash FROM base)',
      /records 257 to 512 does not match them/,
    ],
    ['UPDATE tree_node SET checksum = hash', /records 257 to 512 does not match them/],
    ['UPDATE tree_node SET "position" = 2', /records 257 to 512 is missing/],
    ['UPDATE tree_node SET height = 7', /has a node for records that are not there/],
    ['DELETE FROM computation WHERE sequence > 500', /has a node for records that are not there/],
  ])('is at fault after: %s', async (statement, message) => {
    const location = await databaseWith(PRUNED_LINES);
    await sql(location, statement);
    expect((await verdictOn(await openTestStore(location))).fault?.message).toMatch(message);
  });
});
