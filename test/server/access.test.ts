import { describe, expect, it } from 'vitest';
import { bearer, clientFor } from '../support/client.js';
import { runCommand } from '../support/command.js';
import { databaseWith, fileOf } from '../support/fixtures.js';
import { AUDIENCE, signToken } from '../support/issuer.js';
import { computation, dialerCount, replay } from '../support/operations.js';
import { spawnServer } from '../support/program.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const API_KEYS = [
  { name: 'north', role: 'client', secret: 'north-secret' },
  { name: 'south', role: 'client', secret: 'south-secret' },
  { name: 'audit', role: 'auditor', secret: 'audit-secret' },
  { name: 'watch', role: 'monitor', secret: 'watch-secret' },
] as const;

const open = await startSharedServer();
await open.ask(dialerCount(), { length: 1 });
const FIRST_LINES = await open.lines();

/** Record 1 has no caller, 2 and 4 are north's, and 3 is south's. */
async function serverWithRecords(start: typeof startTestServer | typeof startSharedServer) {
  const server = await start({ lines: FIRST_LINES, apiKeys: API_KEYS });
  const as = (name: string) => clientFor(server.url, bearer(`${name}-secret`));
  const ids = [JSON.parse(FIRST_LINES[0]!).entry.id];
  for (const name of ['north', 'south', 'north']) {
    ids.push((await as(name).ask(dialerCount('computationId'), { length: 1 })).computationId);
  }
  return { server, as, ids };
}

/** The tests that add no record share this server. */
const shared = await serverWithRecords(startSharedServer);

describe('with keys', () => {
  it('data needs one, and the pages and /healthz do not', async () => {
    const { server } = shared;
    for (const [headers, challenge] of [
      [{}, 'Bearer'],
      [{ authorization: 'north-secret' }, 'Bearer'],
      [bearer('wrong'), 'Bearer error="invalid_token"'],
      [bearer('north-secre'), 'Bearer error="invalid_token"'],
    ] as const) {
      expect(await server.query('{ __typename }', {}, headers)).toMatchObject({
        status: 401,
        errors: [{ extensions: { code: 'UNAUTHENTICATED' } }],
      });
      for (const path of [
        '/history.jsonl',
        '/history.csv',
        '/metrics',
        '/graphql?query={__typename}',
      ]) {
        const response = await server.get(path, headers);
        expect([response.status, response.headers.get('www-authenticate')]).toEqual([
          401,
          challenge,
        ]);
      }
    }
    expect((await server.get('/healthz')).status).toBe(200);
    const page = await server.get('/graphql?query={history{totalCount}}', {
      accept: 'text/html',
      'apollo-require-preflight': '1',
    });
    expect(await page.text()).toMatch(/^<!doctype html>/i);
    expect((await server.get('/history.csv', { accept: 'text/html' })).status).toBe(401);
  });

  it('viewer names the caller, and says whether it sees every record', async () => {
    const clients = [shared.as('north'), shared.as('audit'), open];
    expect(await Promise.all(clients.map((it) => it.ask('{ viewer { caller auditor } }')))).toEqual(
      [
        { caller: 'north', auditor: false },
        { caller: 'audit', auditor: true },
        { caller: null, auditor: true },
      ],
    );
  });

  it('a client sees only its own records, by every route', async () => {
    const { as, ids } = shared;
    const north = as('north');
    const [{ inputHash }] = await north.records('inputHash');
    const count = async (filter: object) =>
      (
        await north.ask(
          'query ($filter: HistoryFilter) { history(filter: $filter) { totalCount } }',
          { filter },
        )
      ).totalCount;

    expect(await north.records('sequence request { caller }')).toEqual(
      [2, 4].map((sequence) => ({ sequence, request: { caller: 'north' } })),
    );
    expect([
      await count({}),
      await count({ inputHash }),
      await count({ caller: 'north' }),
      await count({ caller: 'south' }),
    ]).toEqual([2, 2, 2, 0]);
    expect(await north.ask('{ historyStats { count } }')).toEqual([{ count: 2 }]);
    for (const id of [ids[0], ids[2]]) {
      expect(await north.ask(computation('id'), { id })).toBeNull();
      expect(await north.ask('query ($id: ID!) { node(id: $id) { id } }', { id })).toBeNull();
      expect((await north.refusal(replay(), { id })).code).toBe('NOT_FOUND');
    }
    expect((await (await north.get('/history.csv')).text()).match(/"(north|south)"/g)).toEqual([
      '"north"',
      '"north"',
    ]);

    const download = fileOf(await (await north.get('/history.jsonl')).text());
    expect((await runCommand(['verify', '--file', download, '--partial'])).stdout).toMatch(
      /^Partial: 2 records, with 2 gaps/,
    );
  });

  it('a replay belongs to whoever ran it', async () => {
    const { as, ids, server } = await serverWithRecords(startTestServer);
    const { replayed } = await as('audit').ask(
      replay('replayed { id request { caller } replayOf { id } }'),
      { id: ids[2] },
    );
    expect(replayed).toMatchObject({ request: { caller: 'audit' }, replayOf: { id: ids[2] } });
    expect(await as('south').records('sequence')).toEqual([{ sequence: 3 }]);

    // Once this key is only a client's, it still sees its replay, but not the original.
    const demoted = await startTestServer({
      database: server.database,
      apiKeys: [{ name: 'audit', role: 'client', secret: 's' }],
    });
    expect(await clientFor(demoted.url, bearer('s')).records('id replayOf { id }')).toEqual([
      { id: replayed.id, replayOf: null },
    ]);
  });

  it('an auditor sees everything, and may verify and read metrics, as no client may', async () => {
    const { as } = shared;
    expect(
      (await as('audit').records('request { caller }')).map(({ request }) => request.caller),
    ).toEqual([null, 'north', 'south', 'north']);
    expect(await as('audit').ask('{ verifyHistory { intact } }')).toEqual({ intact: true });
    expect((await as('north').refusal('{ verifyHistory { intact } }')).code).toBe('FORBIDDEN');
    expect([
      (await as('audit').get('/metrics')).status,
      (await as('north').get('/metrics')).status,
    ]).toEqual([200, 403]);
  });

  it('a monitor may read the metrics, and nothing else', async () => {
    const watch = shared.as('watch');
    expect(await (await watch.get('/metrics')).text()).toContain('knightql_computations_total');
    expect(await watch.refusal('{ __typename }')).toEqual({
      code: 'FORBIDDEN',
      message: 'The API needs the role client or auditor, and yours is monitor.',
    });
    for (const path of ['/history.jsonl', '/history.csv', '/graphql?query={__typename}']) {
      expect((await watch.get(path)).status).toBe(403);
    }
  });

  it('a file of them may be saved by Windows, and a key that is commented out is dead', async () => {
    const text = '\ufeff# The shop\r\nshop:client:new#1\r\n #shop:client:old,a:auditor:b\r\n';
    const env = { KNIGHTQL_API_KEYS_FILE: fileOf(Buffer.from(text, 'utf16le')) };
    const { query } = await spawnServer({ env });
    const statuses = ['new#1', 'old', 'b'].map(
      async (secret) => (await query('{ __typename }', {}, bearer(secret))).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 401, 401]);
  });

  it('the log says who may connect, and no secret reaches it or the history', async () => {
    const env = {
      KNIGHTQL_API_KEYS_FILE: fileOf(
        ' web:client:hush:1 , web:client:hush3,\r\n\naudit:auditor:hush2\n',
      ),
      KNIGHTQL_JWT_SECRET: 'hush'.repeat(8),
      KNIGHTQL_JWT_AUDIENCE: AUDIENCE,
    };
    const token = await signToken(
      Buffer.from(env.KNIGHTQL_JWT_SECRET),
      { alg: 'HS256' },
      { sub: '7' },
    );
    const server = await spawnServer({
      env,
      args: ['--log-level', 'trace'],
      database: await databaseWith([]),
    });
    await server.ask(dialerCount(), { length: 1 }, bearer('hush:1'));
    await server.query(dialerCount(), { length: 1 }, bearer('hush-wrong'));
    await server.ask(dialerCount(), { length: 1 }, { ...bearer(token), traceparent: 'hush' });
    const history = await (await server.get('/history.jsonl', bearer('hush2'))).text();
    server.child.kill('SIGTERM');
    const { stdout, stderr } = await server.exited;
    expect([history, stderr]).toEqual([
      expect.stringContaining('"caller":"web"'),
      expect.stringContaining('UNAUTHENTICATED'),
    ]);
    expect(history + stdout + stderr).not.toMatch(new RegExp(`hush|${token}`));
    expect(stderr).toContain('"caller":"user:7"');
    expect(JSON.parse(stderr.split('\n')[0]!).openTo).toBe(
      'the keys of web (client), audit (auditor); users with a token for "game"',
    );
  });
});
