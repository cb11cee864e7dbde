import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { aliased } from '../support/client.js';
import { startCluster } from '../support/cluster.js';
import { fileOf } from '../support/fixtures.js';
import { knightql } from '../support/program.js';
import { startTestServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import { clipboard, enter, shows } from './browser.js';
import { downloadFrom, visitHistory } from './history.js';

describe('the history’s proofs', () => {
  it('are signed only when asked for, and "knightql verify" accepts them', async () => {
    const server = await startTestServer();
    await server.query('{ dialerCount(length: 7) { count } }');
    const { page, record, audit, tap, unfold, button, link, row } = await visitHistory(server.url);
    const keyFiles = () => readdirSync(dirname(server.database)).filter((name) => /key/.test(name));
    await row(1).tap();
    await shows(record, '1256 numbers');
    expect(keyFiles()).toEqual([]);

    const receipt = await downloadFrom(page, button('Download receipt'));
    await shows(record, 'record-1.tlog-proof');
    expect(keyFiles()).toHaveLength(1);
    await shows(record, 'not from this server');
    expect(await button('Download key').count()).toBe(0);
    expect(await violationsOn(page)).toEqual([]);
    const [checker] = await Promise.all([
      page.context().waitForEvent('page'),
      link('in a browser').tap(),
    ]);
    await checker.getByLabel('Receipt text').fill(receipt);
    await page.bringToFront();

    await link('Close').tap();
    await unfold('Audit');
    await tap('Get a signed checkpoint');
    await shows(audit, /Checkpoint of 1 record.*Learn it once/s);
    const note = await downloadFrom(page, button('Download checkpoint'));
    const key = await downloadFrom(page, button('Download key'));
    await tap('Copy key');
    await expect.poll(() => clipboard(page)).toBe(key);

    await checker.getByLabel('Verifier key text').fill(key);
    await shows(checker.getByRole('status'), /^Proven/);

    const verify = (...args: string[]) => knightql(['verify', ...args, '--key', key]);
    expect(await verify('--receipt', fileOf(receipt))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Proven: record 1 of 1'),
    });
    expect(await verify('--checkpoint', fileOf(note), '--database', server.database)).toMatchObject(
      {
        status: 0,
        stdout: expect.stringContaining('Signed'),
      },
    );
  });
});

describe('the history on PostgreSQL', () => {
  it('pages, searches, replays, verifies and downloads, and says that it has no key', async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.destroy);
    const server = await startTestServer({ database: cluster.url });
    await server.query(aliased(30, (index) => `dialerCount(length: ${index + 1}) { count }`));
    const { page, list, record, audit, tap, unfold, link, field, lists } = await visitHistory(
      server.url,
    );

    await tap('Load older');
    await lists(30, 1);
    await enter(page, 'Go to record', '7');
    await tap('Replay');
    await shows(record, /1256 numbers.*Identical/s);
    await shows(list, 'Show new records');
    await link('Close').tap();
    await unfold('Audit');
    await unfold('Export');
    await field('Search').fill('1256 NUM');
    await tap('Verify the chain');
    await shows(list, '2 of 2 records');
    await shows(audit, 'Intact: 31 records checked.');
    const lines = await server.lines();
    expect(await downloadFrom(page, link('Download JSON Lines'))).toBe(
      `${lines[6]}\n${lines[30]}\n`,
    );
    await tap('Get a signed checkpoint');
    await shows(audit, 'no key to sign with');
  });
});
