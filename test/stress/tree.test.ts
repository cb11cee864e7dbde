import { describe, expect, it } from 'vitest';
import { sha256 } from '../../src/history/platform.js';
import { buildTree } from '../../src/history/store/grow-tree.js';
import { openStore } from '../../src/history/store/open.js';
import { signCheckpoint } from '../../src/history/tlog/checkpoint.js';
import { CompactRange } from '../../src/history/tlog/compact-range.js';
import { leafHash } from '../../src/history/tlog/merkle.js';
import { consistencySpans, inclusionSpans } from '../../src/history/tlog/proofs.js';
import { openTestStore } from '../support/database.js';
import { appenderFor } from '../support/pending-records.js';
import { databaseWith } from '../support/fixtures.js';
import { idOf, removeTree } from '../support/histories.js';
import { seededRandom } from '../support/oracles/boards.js';
import { naiveTree } from '../support/oracles/merkle.js';
import { launch } from '../support/program.js';
import { startSigningServer } from '../support/signing-server.js';
import { openTree, storedNodes, wrongProofs } from '../support/trees.js';
import { until } from '../support/until.js';

describe('the stored tree', () => {
  it.each([0, 255, 256, 301, 512])(
    'gives the root and both proofs of the naive tree, for every size and index after %i pruned',
    async (pruned) => {
      const sizes = Array.from({ length: 521 }, (_, size) => size);
      expect(await wrongProofs(pruned, sizes)).toEqual([]);
    },
  );

  it('has a second level from 65,536 records on, and a proof reads two tiles a level', async () => {
    const location = await databaseWith([]);
    const store = await openTestStore(location);
    // Only the hashes matter here, so the rows are copies of one.
    const template = await appenderFor(store)();
    const hashes = [template.hash, ...Array.from({ length: 66_499 }, (_, i) => sha256(`${i}`))];
    const rows = hashes.map((hash, i) => ({
      ...template,
      hash,
      previousHash: hashes[i - 1]!,
      sequence: i + 1,
      id: idOf(i),
    }));
    await store.write((transaction) =>
      transaction.bulkLoad(() => transaction.append(rows.slice(1), [])),
    );
    await buildTree(store, () => undefined);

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
        const { hashesAt, counts } = await openTree(store);
        expect(await hashesAt(inclusionSpans(at, size))).toBe(large.inclusion(at, size).join());
        expect(await hashesAt(consistencySpans(at, size))).toBe(large.consistency(at, size).join());
        expect(counts.tiles).toBeLessThanOrEqual(5);
      }
    }
  });
});

describe('the upgrade of a history with no tree', () => {
  it('reports progress, and goes on from where it was stopped or killed', async () => {
    const location = await databaseWith([]);
    const append = appenderFor(await openTestStore(location));
    const rows = await Promise.all(Array.from({ length: 80 * 256 }, () => append()));
    await removeTree(location);

    const stop = (share: number) => {
      if (share > 0) throw new Error('stopped');
    };
    await expect(openStore(location, 'serve', stop)).rejects.toThrow('stopped');
    expect(await storedNodes(location)).toHaveLength(32);

    const { child, output, exited } = launch(['--port', '0', '--database', location]);
    await until(() => output.stderr.includes('\n'));
    child.kill('SIGKILL');
    expect(JSON.parse((await exited).stderr.split('\n')[0]!)).toMatchObject({
      msg: 'building the tree',
      percent: 40,
    });

    const server = await startSigningServer({ database: location });
    const head = naiveTree(rows.map(({ hash }) => hash)).head(rows.length);
    expect(await storedNodes(location)).toHaveLength(80);
    expect(await server.note()).toBe(signCheckpoint(head, server.signer));
    expect(await server.ask('{ verifyHistory { intact } }')).toEqual({ intact: true });
  });
});
