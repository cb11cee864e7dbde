import { finished } from 'node:stream/promises';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { aliased, bearer } from '../support/client.js';
import { sql } from '../support/database.js';
import { FIXTURE_LINES, FIXTURE_RECORDS, FIXTURE_TEXT } from '../support/fixtures.js';
import { dialerCount, shortestPath } from '../support/operations.js';
import { connectTo } from '../support/raw-http.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const fixture = await startSharedServer({ lines: FIXTURE_LINES });

// The sound records overfill every buffer, so a download has begun when it meets the damage.
const damaged = await startSharedServer();
for (let i = 0; i < 5; i++) await damaged.query(aliased(100, 'dialerCount(length: 2) { count }'));
await damaged.ask(dialerCount(), { length: 50_000 });
await sql(damaged.database, 'DELETE FROM payload WHERE length(content) > 5000');

describe('/history.jsonl', () => {
  it('is the export, with its filters', async () => {
    const { get } = fixture;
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
    const response = await fixture.get(`/history.jsonl?${query}`);
    expect([response.status, await response.json()]).toMatchObject([
      400,
      { errors: [{ extensions: { code: 'BAD_USER_INPUT' } }] },
    ]);
  });

  it.each(['identity', 'gzip'])(
    'resets the connection rather than end as if it were whole, in %s',
    async (encoding) => {
      await expect(
        damaged
          .get('/history.jsonl', { 'accept-encoding': encoding })
          .then((response) => response.text()),
      ).rejects.toThrow();
    },
  );

  it.each(['identity', 'gzip'])('resets in %s, since a close would end HTTP/1.0', async (name) => {
    const socket = await connectTo(damaged.url);
    socket.write(
      `GET /history.jsonl HTTP/1.0\r\nhost: localhost\r\naccept-encoding: ${name}\r\n\r\n`,
    );
    // Node reports a reset after data as a normal end, so only a write tells it from a close.
    socket.once('end', () => socket.end('\r\n')).resume();
    await expect(finished(socket)).rejects.toMatchObject({
      code: expect.stringMatching(/ECONNRESET|EPIPE/),
    });
  });

  it('gives a readable error if it fails before its first byte', async () => {
    const server = await startTestServer();
    await server.ask(dialerCount(), { length: 5000 });
    await sql(server.database, 'DELETE FROM payload WHERE length(content) > 500');
    const response = await server.get('/history.jsonl', { 'accept-encoding': 'gzip' });
    expect([response.ok, response.headers.get('content-disposition')]).toEqual([false, null]);
    expect(await response.json()).toMatchObject({
      errors: [{ extensions: { code: 'DAMAGED_RECORD', sequence: 1 } }],
    });
  });
});

describe('HEAD on a download', () => {
  it.each(['/history.jsonl', '/history.csv'])('has the headers of GET %s', async (path) => {
    const { url } = fixture;
    const names = [
      'content-type',
      'content-disposition',
      'content-encoding',
      'content-length',
      'vary',
    ];
    const headOf = async (method: string) => {
      const response = await fetch(url + path, { method });
      await response.arrayBuffer();
      return [response.status, ...names.map((name) => response.headers.get(name))];
    };
    expect(await headOf('HEAD')).toEqual(await headOf('GET'));
  });

  it('checks the key and the filter, and reads no record', async () => {
    const { url, database } = await startTestServer({
      apiKeys: [{ name: 'a', role: 'client', secret: 's' }],
    });
    await sql(database, 'ALTER TABLE computation RENAME TO elsewhere');
    const status = async (search: string, secret: string) =>
      (await fetch(`${url}/history.csv${search}`, { method: 'HEAD', headers: bearer(secret) }))
        .status;
    expect([await status('', 'x'), await status('?kind=rook', 's'), await status('', 's')]).toEqual(
      [401, 400, 200],
    );
  });
});

describe('/history.csv', async () => {
  const spreadsheet = await startSharedServer();

  it.each([',', ';', '\t'])('has no formula or date when it is split at %j', async (delimiter) => {
    const { query, get } = spreadsheet;
    for (const name of ['x;=1+1;y', 'x\t=1+1\ty', 'x;Mar-5;y', 'Mar-5', '$5', 'TRUE'])
      await query(dialerCount(), { length: 2 }, { 'apollographql-client-name': name });
    const text = await (await get('/history.csv')).text();
    const cells = parse(text, { delimiter, relax_quotes: true, relax_column_count: true }).flat();
    expect(cells.filter((cell) => /^(=|Mar|\$|TRUE)/.test(cell))).toEqual([]);
    expect(cells).toContain(delimiter === ',' ? "'Mar-5" : "'=1+1");
  });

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
      errorCode: '',
      errorMessage: '',
    });
  });

  it('ends in the error, which is text however long, or names the record that lost it', async () => {
    const { refusal, get, database } = await startTestServer();
    expect(await (await get('/history.csv')).text()).toMatch(/,hash,errorCode,errorMessage\r\n$/);

    const short = await refusal(dialerCount(), { length: -3 });
    const name = `;=1+1;${'\u{1f600}'.repeat(17)}`;
    const long = await refusal(shortestPath(), { start: { name }, end: { name } });
    const rows = parse(await (await get('/history.csv')).text(), { from: 2 });
    expect(rows.map((row) => row.slice(-2))).toEqual([
      [short.code, short.message],
      [long.code, long.message.replace(';=1+1', ";'=1+1")],
    ]);

    await sql(database, 'DELETE FROM payload');
    expect(await (await get('/history.csv')).json()).toMatchObject({
      errors: [{ extensions: { code: 'DAMAGED_RECORD', sequence: 1 } }],
    });
  });
});
