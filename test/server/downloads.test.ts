import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { sql } from '../support/database.js';
import { databaseWith, FIXTURE_LINES, FIXTURE_RECORDS, FIXTURE_TEXT } from '../support/fixtures.js';
import { dialerCount } from '../support/operations.js';
import { startTestServer } from '../support/server.js';

describe('/history.jsonl', () => {
  it('is the export, with its filters', async () => {
    const { get } = await startTestServer({ database: await databaseWith() });
    const whole = await get('/history.jsonl');
    expect(whole.headers.get('content-disposition')).toBe('attachment; filename="history.jsonl"');
    expect(await whole.text()).toBe(FIXTURE_TEXT);

    const until = FIXTURE_RECORDS[5].entry.createdAt.replace('Z', '+00:00');
    const filtered = await get(
      `/history.jsonl?since=2020-01-01&until=${until}&kind=DISTANCE_MAP&kind=DIALER_NUMBERS`,
    );
    expect(await filtered.text()).toBe(`${FIXTURE_LINES[2]}\n`);
  });

  it.each([
    'since=yesterday',
    'kind=rook',
    'kinds=DIALER_COUNT',
    'until=2026-01-01&until=2027-01-01',
  ])('refuses ?%s', async (query) => {
    const response = await (await startTestServer()).get(`/history.jsonl?${query}`);
    expect([response.status, await response.json()]).toMatchObject([
      400,
      { errors: [{ extensions: { code: 'BAD_USER_INPUT' } }] },
    ]);
  });

  it('breaks off rather than end as if it were whole', async () => {
    const server = await startTestServer();
    for (const length of [...Array(60).fill(2), 5000]) await server.ask(dialerCount(), { length });
    await sql(server.database, 'DELETE FROM payload WHERE length(content) > 500');
    await expect(
      server.get('/history.jsonl').then((response) => response.text()),
    ).rejects.toThrow();
  });
});

describe('/history.csv', () => {
  it('has a row a record, in which text stays text', async () => {
    const { query, get, records } = await startTestServer();
    const names = [
      '=HYPERLINK("http://example.com")',
      '+1',
      '@SUM(A1)',
      '12345678901234567890',
      '1-2',
      'a,"b";c',
    ];
    for (const name of names)
      await query(dialerCount(), { length: 60 }, { 'apollographql-client-name': name });
    await query(dialerCount(), { length: -3 });

    const bytes = Buffer.from(await (await get('/history.csv')).arrayBuffer());
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    const rows: any[] = parse(bytes, { bom: true, columns: true });
    expect(rows.map(({ clientName }) => clientName)).toEqual([
      ...names.slice(0, 5).map((name) => `'${name}`),
      'a,"b";c',
      '',
    ]);
    expect(rows[6]).toMatchObject({ status: 'FAILED', inputSummary: "'-3 digits", summary: '' });

    const [{ durationMs, result, ...first }] = await records(
      'id createdAt kind status inputSummary hash durationMs result { ... on DialerCountResult { count } }',
    );
    expect(result.count.length).toBeGreaterThan(17);
    expect(rows[0]).toEqual({
      ...first,
      sequence: '1',
      caller: '',
      clientName: `'${names[0]}`,
      summary: `${result.count} numbers`,
      durationMs: String(durationMs),
    });
  });
});
