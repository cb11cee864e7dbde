import { describe, expect, it } from 'vitest';
import { linesOf, pruneTo } from '../support/histories.js';
import { dialerCount } from '../support/operations.js';
import { startTestServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import { KEYS, shows, visit } from './browser.js';
import { partsOf, serverWith, visitAs, visitHistory } from './history.js';

/** In Paris 29 March has 23 hours, and ends at 22:00 UTC. */
const RECORDS = [
  ['2026-03-01T12:00Z', 'north'],
  ['2026-03-28T23:30Z', 'north'],
  ['2026-03-29T12:00Z', 'south', 'TIMEOUT'],
  ['2026-03-29T21:30Z', 'south'],
  ['2026-03-29T22:30Z', 'south'],
] as const;

const LINES = linesOf(RECORDS.length, ({ entry, request, outcome, input }) => {
  const [time, caller, code] = RECORDS[entry.sequence - 1]!;
  const failure = code && { status: 'FAILED', summary: null };
  return {
    entry: { ...entry, createdAt: new Date(time).toISOString(), caller, ...failure },
    request: { ...request, caller },
    input,
    outcome: code ? { error: { code, message: 'It took too long.' } } : outcome,
  };
});

describe('the chart of usage', () => {
  it('counts records and failures by local day and by caller, and its bars filter the list', async () => {
    const { url } = await startTestServer({ lines: LINES });
    const page = await visit(`${url}/#history`, { timezoneId: 'Europe/Paris' });
    const { button, lists } = partsOf(page);
    const heightOf = async (name: string) =>
      (await button(name).locator('.bar').boundingBox())!.height;
    const busiest = 'Mar 29, 2026: 3 records, 1 failed';
    await expect
      .poll(
        async () =>
          (await heightOf(busiest)) / (await heightOf('Mar 30, 2026: 1 record, 0 failed')),
      )
      .toBeCloseTo(3, 1);

    await button(busiest).press('Enter');
    await lists(4, 2);
    await button('south: 2 records, 1 failed').click();
    await lists(4, 3);
    await button('north: 1 record, 0 failed').waitFor();
    await expect.poll(() => page.getByRole('button', { pressed: true }).count()).toBe(2);
    expect(await violationsOn(page)).toEqual([]);

    await button('Mar 29, 2026: 2 records, 1 failed').click();
    await lists(5, 3);
    await button('south: 3 records, 1 failed').press('Space');
    await lists(5, 1);
    await button('Mar 1, 2026: 1 record, 0 failed').click();
    await lists(1, 1);
  });

  it('draws the days even if the server’s midnights are not the browser’s', async () => {
    const { url } = await startTestServer({ lines: LINES });
    const { page, tap, lists } = await visitHistory(url, '', { timezoneId: 'Europe/Paris' });
    // Asking for London imitates a server whose time zone data for Paris differs from the page's.
    await page.route('**/graphql', (route) =>
      route.fallback({ postData: route.request().postData()!.replace('Paris', 'London') }),
    );
    await page.reload();
    await tap('Mar 29, 2026: 3 records, 1 failed');
    await lists(5, 3);
  });

  it('pages through days and callers, and leaves the second page when a filter changes', async () => {
    const lines = linesOf(16, (record) => {
      const { sequence } = record.entry;
      const [caller, createdAt] = [
        `user${sequence}`,
        new Date(Date.UTC(2026, 0, sequence, 12)).toISOString(),
      ];
      return {
        ...record,
        entry: { ...record.entry, caller, createdAt },
        request: { ...record.request, caller },
      };
    });
    const { url } = await startTestServer({ lines });
    const { tap, button, field, lists } = await visitHistory(url, '', { timezoneId: 'UTC' });
    await button('Jan 3, 2026: 1 record, 0 failed').waitFor();
    await tap('First page of days');
    await tap('Jan 2, 2026: 1 record, 0 failed');
    await lists(2, 2);
    await tap('Clear filters');
    await tap('Next page of callers');
    await button('user1: 1 record, 0 failed').waitFor({ state: 'detached' });
    await field('Status').selectOption('SUCCEEDED');
    await button('user1: 1 record, 0 failed').waitFor();
  });

  it('says that pruned records are not charted', async () => {
    const server = await serverWith(10);
    await pruneTo(server.database, 4);
    const { page } = await visitHistory(server.url);
    await shows(page.getByRole('region', { name: 'Usage' }), 'before number 5 were pruned');
  });

  it('says in the server’s words that there are too many callers', async () => {
    const lines = linesOf(10_001, (record) => {
      const caller = `user:${record.entry.sequence}`;
      const request = { ...record.request, caller, document: '', variables: null };
      return { ...record, entry: { ...record.entry, caller }, request };
    });
    const { page, lists } = await visitHistory((await startTestServer({ lines })).url);
    await shows(page.getByRole('alert'), 'at most 10,000 groups');
    await lists(10_001, 9977);
    await page.getByRole('button', { name: /: 10,001 records, 0 failed$/ }).waitFor();
  });

  it('stays by caller when nothing matches', async () => {
    const { url } = await startTestServer({ lines: LINES, apiKeys: KEYS });
    const { page } = await visitAs(url, KEYS[1].secret);
    const usage = page.getByRole('region', { name: 'Usage' });
    await shows(usage, /Nothing to chart.\s+By caller/);
    await usage.locator('.waiting').waitFor({ state: 'detached' });
    await shows(usage, 'By caller');
  });

  it('goes by client on a server with no keys, and takes in new records', async () => {
    const server = await startTestServer();
    const { page, tap, button, lists } = await visitHistory(server.url);
    await shows(page.getByRole('region', { name: 'Usage' }), 'Nothing to chart.');
    await server.query(dialerCount(), { length: 1 });
    await server.query(dialerCount(), { length: 0 }, { 'apollographql-client-name': 'till' });
    await button('No name: 1 record, 0 failed').waitFor();
    await tap('till: 1 record, 1 failed');
    await lists(2, 2);
    expect(await violationsOn(page)).toEqual([]);
  });
});
