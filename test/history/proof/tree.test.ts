import { describe, expect, it } from 'vitest';
import { sha256 } from '../../../src/history/format/canonical-json.js';
import { CompactRange } from '../../../src/history/proof/compact-range.js';
import { buildTree } from '../../../src/history/proof/grow-tree.js';
import { leafHash, type Span } from '../../../src/history/proof/merkle.js';
import {
  consistencySpans,
  inclusionSpans,
  provesConsistency,
  provesInclusion,
} from '../../../src/history/proof/proofs.js';
import { StoredTree } from '../../../src/history/proof/stored-tree.js';
import type { Database } from '../../../src/history/storage/database.js';
import { insertRecords } from '../../../src/history/storage/tables.js';
import { readBase } from '../../../src/history/storage/tree-tables.js';
import { openTestDatabase, sql } from '../../support/database.js';
import { appenderFor } from '../../support/drafts.js';
import { databaseWith } from '../../support/fixtures.js';
import { hashesOf, idOf, linesOf, pruneTo } from '../../support/histories.js';
import { seededRandom } from '../../support/oracles/boards.js';
import { naiveTree } from '../../support/oracles/merkle.js';

/** Past the second stored node. */
const LINES = linesOf(520);
const HASHES = hashesOf(LINES);
const naive = naiveTree(HASHES);

async function openTree(database: Database) {
  const base = await database.read((manager) => readBase(manager, database));
  const counts = { tiles: 0 };
  const tree = new StoredTree(
    (work) => (counts.tiles++, database.read(work)),
    database.dialect,
    base,
  );
  async function hashesAt(spans: Span[]) {
    const hashes = [];
    for (const span of spans) hashes.push(await tree.hashOf(span));
    return hashes.join();
  }
  return { hashesAt, counts };
}

async function storedNodes(location: string) {
  const rows = await sql(location, 'SELECT * FROM tree_node ORDER BY height, "position"');
  return rows.map(({ height, position, hash }) => [height, position, hash.toString('hex')]);
}

describe('the stored tree', () => {
  it.each([0, 255, 256, 301, 512])(
    'gives the root and both proofs of the naive tree, for every size and index after %i pruned',
    async (pruned) => {
      const location = await databaseWith(LINES);
      if (pruned > 0) await pruneTo(location, pruned);
      const { hashesAt } = await openTree(await openTestDatabase(location));

      const wrong = [];
      for (let size = pruned; size <= HASHES.length; size++) {
        if ((await hashesAt([{ start: 0, end: size }])) !== naive.hash(0, size)) wrong.push([size]);
        for (let at = pruned; at < size; at++) {
          if ((await hashesAt(inclusionSpans(at, size))) !== naive.inclusion(at, size).join())
            wrong.push(['inclusion', at, size]);
          if (at === 0) continue;
          if ((await hashesAt(consistencySpans(at, size))) !== naive.consistency(at, size).join())
            wrong.push(['consistency', at, size]);
        }
      }
      expect(wrong).toEqual([]);
    },
  );

  it('grows with the commits of several writers, whatever their batches', async () => {
    const database = await openTestDatabase();
    const writers = [appenderFor(database), appenderFor(database)];
    const hashes: string[] = [];
    for (const [turn, count] of [255, 1, 1, 800, 7].entries()) {
      const rows = await Promise.all(Array.from({ length: count }, () => writers[turn % 2]!()));
      for (const { sequence, hash } of rows) hashes[sequence - 1] = hash;
      const nodes = await database.read((manager) => manager.query('SELECT 1 FROM tree_node'));
      expect(nodes).toHaveLength(Math.floor(hashes.length / 256));
    }
    const { hashesAt } = await openTree(database);
    expect(await hashesAt([{ start: 0, end: 1064 }])).toBe(naiveTree(hashes).hash(0, 1064));
  });

  it('has a second level from 65,536 records on, and a proof reads two tiles a level', async () => {
    const location = await databaseWith([]);
    const database = await openTestDatabase(location);
    // Only the hashes matter here, so the rows are copies of one.
    const template = await appenderFor(database)();
    const hashes = [template.hash, ...Array.from({ length: 66_499 }, (_, i) => sha256(`${i}`))];
    const rows = hashes.map((hash, i) => ({
      ...template,
      hash,
      previousHash: hashes[i - 1]!,
      sequence: i + 1,
      id: idOf(i),
    }));
    await database.write(async (manager) => {
      for (let at = 1; at < rows.length; at += 500) {
        await insertRecords(manager, database.dialect, rows.slice(at, at + 500), []);
      }
    });
    await buildTree(database, () => undefined);

    const large = naiveTree(hashes);
    const range = new CompactRange();
    const streamed = hashes.flatMap((hash) => range.append(leafHash(hash)));
    const expected = [
      ...Array.from({ length: 259 }, (_, i) => [8, i, large.hash(256 * i, 256 * (i + 1))]),
      [16, 0, large.hash(0, 65_536)],
    ];
    expect(await storedNodes(location)).toEqual(expected);
    expect(streamed.toSorted((a, b) => a.height - b.height).map(Object.values)).toEqual(expected);

    const random = seededRandom(7);
    for (const size of [65_535, 65_536, 65_537, 66_500]) {
      for (const at of [1, 256, 65_534, size - 1, 1 + random(size - 1)]) {
        const { hashesAt, counts } = await openTree(database);
        expect(await hashesAt(inclusionSpans(at, size))).toBe(large.inclusion(at, size).join());
        expect(await hashesAt(consistencySpans(at, size))).toBe(large.consistency(at, size).join());
        expect(counts.tiles).toBeLessThanOrEqual(5);
      }
    }
  });
});

describe('the checks of a proof', () => {
  const other = sha256('another');
  /** Each hash replaced in turn, the last one dropped, and one added. */
  const alterations = (proof: string[]) => [
    ...proof.map((_, at) => proof.with(at, other)),
    ...(proof.length > 0 ? [proof.slice(0, -1)] : []),
    [...proof, other],
  ];
  const pairs = Array.from({ length: 70 }, (_, size) =>
    Array.from({ length: size }, (_, at) => [at, size] as const),
  ).flat();

  it('take each inclusion proof of the naive tree, and nothing near it', () => {
    const wrong = pairs.filter(([index, size]) => {
      const [proof, head] = [naive.inclusion(index, size), naive.head(size)];
      const leaf = leafHash(HASHES[index]!);
      return (
        !provesInclusion(proof, leaf, index, head) ||
        alterations(proof).some((altered) => provesInclusion(altered, leaf, index, head)) ||
        provesInclusion(proof, other, index, head) ||
        provesInclusion(proof, leaf, index + 1, head) ||
        provesInclusion(proof, leaf, index, { size, root: other })
      );
    });
    expect(wrong).toEqual([]);
  });

  it('take each consistency proof of the naive tree, and nothing near it', () => {
    const wrong = pairs.filter(([index, size]) => {
      const [older, newer] = [naive.head(index + 1), naive.head(size)];
      const proof = naive.consistency(older.size, size);
      return (
        !provesConsistency(proof, older, newer) ||
        alterations(proof).some((altered) => provesConsistency(altered, older, newer)) ||
        provesConsistency(proof, { ...older, root: other }, newer) ||
        provesConsistency(proof, older, { ...newer, root: other }) ||
        (older.size < size && provesConsistency(proof, newer, older))
      );
    });
    expect(wrong).toEqual([]);
  });
});
