import type { Locator, Request } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { aliased } from '../support/client.js';
import { sql } from '../support/database.js';
import { idOf, pruneTo } from '../support/histories.js';
import { startPrefixProxy } from '../support/prefix-proxy.js';
import { startTestServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import { answers, enter, shows } from './browser.js';
import { downloadFrom, serverWith, visitHistory } from './history.js';
import { cutOff, hold } from './network.js';

const DIAL = 'dialerCount(length: 3) { count }';

const isDownload = (request: Request) => request.url().includes('/history.');
const topOf = async (locator: Locator) => (await locator.boundingBox())!.y;
const hasFocus = (locator: Locator) => locator.and(locator.page().locator(':focus')).waitFor();

describe('the list of records', () => {
  it('keeps its pages, its place and the focus through Replay, the board and Close', async () => {
    const server = await serverWith(40);
    const { page, record, tap, button, link, row, lists } = await visitHistory(server.url);
    await button('Load older').press('Enter');
    await lists(40, 1);
    await hasFocus(button('No older records'));

    await row(12).tap();
    const top = await topOf(row(12));
    const drift = async () => Math.abs((await topOf(row(12))) - top);
    await tap('Replay');
    await button('Show new records').waitFor();
    await lists(40, 1);
    await shows(record, 'Identical');
    await link('Put on the board').tap();
    await answers(page, /\d/);
    await expect.poll(() => page.evaluate('scrollY')).toBe(0);
    await page.goBack();
    await expect.poll(drift).toBeLessThan(2);
    await lists(40, 1);
    await page.goForward();
    await record.waitFor({ state: 'hidden' });
    await link('History').tap();
    await shows(record, 'Replay');
    await expect.poll(drift).toBeLessThan(2);

    await link('Close').tap();
    await hasFocus(row(12).getByRole('link'));
  });

  it('keeps its filter and its pages when another view links to a record', async () => {
    const { page, record, tap, link, lists } = await visitHistory((await serverWith(40)).url);
    await page.getByRole('searchbox').fill('13,999,999,994,000,000,005');
    await page.getByText('More filters').tap();
    await enter(page, 'Until', '2026-01-01');
    await lists(40, 16);
    await tap('Load older');
    await lists(40, 1);

    await link('Dialer').tap();
    await link('See the record').first().tap();
    await shows(record, '7 digits');
    await lists(40, 1);
  });

  it('loses nothing to a Refresh during Load older', async () => {
    const { page, list, tap, lists } = await visitHistory((await serverWith(90)).url);
    await tap('Load older');
    await lists(90, 41);
    const held = await hold(page, 'History');
    await tap('Load older');
    await shows(list, 'Loading the records');
    await held.arrival();
    await tap('Refresh');
    await held.arrival(2);
    await held.release();
    await lists(90, 16);
    await tap('Load older');
    await lists(90, 1);
  });

  it('takes in new records, and opens one that was not there before', async () => {
    const server = await serverWith(3);
    const { list, record, poll, lists } = await visitHistory(
      server.url,
      '?kind=DIALER_COUNT&record=4',
    );
    await shows(list, 'No records match.');
    await shows(record, 'no such record');
    await server.query(`{ ${DIAL} }`);
    await poll();
    await lists(4, 4);
    await shows(record, '46 numbers');
  });

  it('reads nothing more while the history stays the same', async () => {
    const { page, poll, lists } = await visitHistory((await serverWith(3)).url);
    await lists(3, 1);
    await page.getByRole('button', { name: 'web: 3 records' }).waitFor();
    await page.locator('.waiting').waitFor({ state: 'detached' });
    const sent: string[] = [];
    page.on('request', (request) => sent.push(request.postDataJSON()?.operationName));
    await expect.poll(() => poll().then(() => sent.length)).toBeGreaterThan(2);
    expect(new Set(sent)).toEqual(new Set(['HistoryExtent']));
  });

  it('stands still after Load older, until new records are asked for', async () => {
    const server = await serverWith(40);
    const { tap, button, poll, lists } = await visitHistory(server.url);
    await tap('Load older');
    await lists(40, 1);
    await server.query(aliased(60, DIAL));
    await poll();
    await button('Show new records').waitFor();
    await lists(40, 1);
    await tap('Show new records');
    await lists(100, 51);
  });

  it('drops records that are pruned, and says so of the open one', async () => {
    const server = await serverWith(10);
    const { page, list, record, audit, tap, unfold, lists } = await visitHistory(
      server.url,
      '?record=2',
    );
    await lists(10, 1);
    await shows(record, 'Caller');
    const poll = await hold(page, 'HistoryExtent');
    await pruneTo(server.database, 4);
    await tap('Download receipt');
    await shows(record, 'no longer in the history');
    await poll.release();
    await lists(10, 5);
    await shows(list, '6 of 6 records');
    await shows(record, 'no such record');
    await page.getByRole('link', { name: 'Close' }).tap();
    await unfold('Audit');
    await tap('Verify the chain');
    await shows(audit, 'Intact: 6 records checked. Pruned, and so not checked: 4 records.');
  });

  it('drops the records that a restore loses, even once others have their numbers', async () => {
    const [before, shorter, regrown] = [
      await serverWith(6),
      await serverWith(4),
      await serverWith(2),
    ];
    await regrown.query(aliased(3, DIAL));
    const behind = { site: before.url };
    const { url } = await startPrefixProxy(behind);
    const opened = await visitHistory(`${url}/site`, '?record=6');
    const { page, record, audit, unfold, button, poll, row, lists } = opened;
    await lists(6, 1);
    await shows(record, 'Caller');

    await unfold('Audit');
    await button('Verify the chain').press('Enter');
    await shows(audit, /Intact.*The check was on .*, from record 1 to record 6/);

    behind.site = shorter.url;
    await poll();
    await shows(audit, /Record 6 passed on .* no longer in the history/);
    expect(await audit.innerText()).not.toContain('Intact');
    await lists(4, 1);
    await shows(record, 'no such record');
    await page.getByRole('button', { name: 'web: 4 records' }).waitFor();

    behind.site = regrown.url;
    await poll();
    await lists(5, 1);
    await shows(row(3), '46 numbers');
  });

  it('shows what is now stored of an open record, once Verify has found it changed', async () => {
    const server = await startTestServer();
    await server.ask('{ dialerCount(length: 7) { count } }');
    const { record, unfold, button } = await visitHistory(server.url, '?record=1');
    await shows(record, 'count: "1256"');
    await sql(server.database, `UPDATE computation SET outcome = REPLACE(outcome, '1256', '9')`);
    await unfold('Audit');
    await button('Verify the chain').press('Enter');
    await shows(record, /This record is damaged.*count: "9"/s);
  });

  it('lists the records around damaged ones, and leads from the fault to its record', async () => {
    const server = await serverWith(8);
    const opened = await visitHistory(server.url, `?record=${idOf(7)}`);
    const { list, record, audit, unfold, button, link, row, lists } = opened;
    await shows(record, 'Caller');
    for (const change of [
      `kind = 'UNKNOWN' WHERE sequence = 3`,
      `status = 'FAILED', outcome = '{' WHERE sequence = 5`,
      `status = 'FAILED', outcome = variables WHERE sequence = 6`,
      `summary = 'Changed' WHERE sequence = 7`,
    ]) {
      await sql(server.database, `UPDATE computation SET ${change}`);
    }
    await sql(server.database, `DELETE FROM payload WHERE content LIKE '{"own":"5%'`);
    // Verify finds the damage, and the open record must not go on as if it were sound.
    await unfold('Audit');
    await button('Verify the chain').press('Enter');
    await shows(record, /This record is damaged.*Changed.*cannot be replayed/s);
    expect(await button('Replay').getAttribute('aria-disabled')).toBe('true');
    expect(await violationsOn(opened.page)).toEqual([]);
    for (const sequence of [3, 5, 6]) await shows(row(sequence), 'Damaged');
    await lists(8, 1);
    await expect.poll(() => list.getByText('Damaged').count()).toBe(3);

    await link('Close').tap();
    await shows(audit, 'Broken at record 3.');
    await link('record 3').tap();
    await shows(record, /Record 3.*damaged/s);
    await opened.page.goto(`${server.url}/#history?record=6`);
    await shows(record.locator('.answer'), 'Cannot be read');
  });
});

describe('the filters', () => {
  it('keep what is typed at a tap elsewhere, and show no row of another filter', async () => {
    const server = await serverWith(2);
    await server.query(`{ ${DIAL} }`);
    const { page, record, field, link, row, lists } = await visitHistory(server.url);
    await lists(3, 1);
    const held = await hold(page, 'History');
    await field('Search').fill('46 NUMBERS');
    await row(1).tap();
    await shows(record, /Record 1\b/);
    await held.arrival();
    expect(await page.locator('tbody tr').count()).toBe(0);
    await held.release();
    await lists(3, 3);

    // Back takes a half-typed filter off the screen, so it must not come back later.
    await link('Close').tap();
    await field('Search').fill('abandoned');
    await page.evaluate('history.go(-3)');
    await lists(3, 1);
    await enter(page, 'Go to record', '#2');
    await shows(record, /Record 2.*Caller/s);
    expect(page.url()).toMatch(/#history\?record=2$/);
  });

  it('take a date alone, in the local zone, and say what they cannot read', async () => {
    const server = await serverWith(3);
    const opened = await visitHistory(server.url, '?until=soon', { timezoneId: 'Asia/Tokyo' });
    const { page, list, lists } = opened;
    await shows(list.getByRole('alert'), 'filters nothing: until=soon');
    await page.getByText('More filters').tap();
    await enter(page, 'Since', '2026-01-02');
    await shows(list, 'No records match.');
    expect(decodeURIComponent(page.url())).toContain('since=2026-01-01T15:00:00.000Z');
    await enter(page, 'Since', '2026-02-30');
    await shows(list.getByRole('alert'), 'Give a date');
    await enter(page, 'Since', '2026-01-01 9:00:02');
    await lists(3, 2);
  });

  it('all go with a download, even one that is still being typed', async () => {
    const server = await serverWith(3);
    await server.query(aliased(4, DIAL), {}, { 'apollographql-client-name': 'a&b' });
    const filters = {
      kind: 'DIALER_COUNT',
      status: 'SUCCEEDED',
      since: '2026-01-01T00:00:00.000Z',
      until: '2999-01-01T00:00:00.000Z',
    };
    const search = new URLSearchParams({ ...filters, text: '46 n', client: 'a&b', from: '5' });
    const { page, field, unfold, link, lists } = await visitHistory(server.url, `?${search}`);
    await unfold('Export');
    await lists(7, 5);
    const asked: string[] = [];
    page.on('request', (request) => isDownload(request) && asked.push(request.url()));

    await field('To record').fill('6');
    const file = await downloadFrom(page, link('Download JSON Lines'));
    expect(file.trimEnd().split('\n')).toEqual((await server.lines()).slice(4, 6));
    await field('Caller').fill('shop');
    await downloadFrom(page, link('Download CSV'));
    expect(Object.fromEntries(new URL(asked[1]!).searchParams)).toEqual({
      ...filters,
      search: '46 n',
      clientName: 'a&b',
      caller: 'shop',
      minSequence: '5',
      maxSequence: '6',
    });
  });
});

describe('waiting and failing in the history', () => {
  it('shows in each area, and Try again clears it', async () => {
    const { page, button, unfold, link, row, lists } = await visitHistory(
      (await serverWith(30)).url,
    );
    await unfold('Audit');
    await unfold('Export');
    await lists(30, 6);
    for (const [control, which, activity] of [
      [button('Refresh'), 'History', 'Loading the records'],
      [button('Load older'), 'History', 'Loading the records'],
      [button('Verify the chain'), 'VerifyHistory', 'Verifying'],
      [button('Get a signed checkpoint'), 'SignedCheckpoint', 'Signing'],
      [link('Download CSV'), isDownload, 'Downloading CSV'],
      [row(30), 'Computation', 'Loading the record'],
      [button('Download'), 'ExportLine', 'Downloading the record'],
      [button('Download receipt'), 'Receipt', 'Downloading the receipt'],
      [button('Replay'), 'Replay', 'Replaying'],
    ] as const) {
      const reconnect = await cutOff(page, which);
      await control.tap();
      await shows(page.getByRole('alert'), /cannot be reached|broke off, so no file was saved/);
      await reconnect();
      const held = await hold(page, which);
      await button('Try again').tap();
      await page.getByText(`${activity}…`).waitFor();
      await held.release();
      await page.getByText(`${activity}…`).waitFor({ state: 'detached' });
      await expect.poll(() => page.getByRole('alert').count(), { message: activity }).toBe(0);
    }
    await lists(30, 1);
    await button('Show new records').waitFor();
  });

  it('names the record at which a CSV download broke off, and saves nothing', async () => {
    const server = await serverWith(3000);
    // The server has sent its status long before it reaches this record.
    await sql(server.database, 'UPDATE computation SET "durationMs" = 7 WHERE sequence = 2700');
    const { page, unfold, link } = await visitHistory(server.url);
    // The browser logs the status as an error.
    page.context().removeAllListeners('console');
    const saved: unknown[] = [];
    page.on('download', (file) => saved.push(file));
    await unfold('Export');
    await link('Download CSV').tap();
    await shows(page.getByRole('alert'), '2700');
    expect(saved).toEqual([]);
  });

  it('never reads an outage as an empty list', async () => {
    const { page, list, field } = await visitHistory((await serverWith(1)).url, '?status=FAILED');
    await shows(list, 'No records match.');
    const reconnect = await cutOff(page, 'HistoryExtent');
    await shows(list, 'cannot be reached');
    expect(await list.innerText()).not.toContain('No records match.');
    await reconnect();
    await shows(list, 'No records match.');

    await cutOff(page, 'History');
    await field('Status').selectOption('SUCCEEDED');
    await shows(list, 'cannot be reached');
    expect(await list.innerText()).not.toContain('No records match.');
  });
});
