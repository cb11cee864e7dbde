// A server with no keys serves anyone, so it must not start that way by mistake.
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bearer, clientFor } from '../support/client.js';
import { runCommand } from '../support/command.js';
import { temporaryFolder } from '../support/database.js';
import { databaseWith } from '../support/fixtures.js';
import { linesOf, newKey } from '../support/histories.js';
import { dialerCount } from '../support/operations.js';
import { spawnServer } from '../support/program.js';
import { startTestServer } from '../support/server.js';

const apiKeys = [{ name: 'shop', role: 'client', secret: 'hush' }] as const;

/** Only the second of its three records has a caller. */
async function historyServedWithKeys() {
  const database = await databaseWith(linesOf(1));
  for (const options of [{ apiKeys }, { public: true }]) {
    const { url, close } = await startTestServer({ database, ...options });
    await clientFor(url, bearer('hush')).ask(dialerCount(), { length: 2 });
    await close();
  }
  return database;
}

describe('a history in which a record has a caller', () => {
  it('is not served without keys, by the command or by startServer', async () => {
    const database = await historyServedWithKeys();
    expect(await runCommand(['serve', '--port', '0', '--database', database])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(
        /^knightql: KNIGHTQL_API_KEYS is not set, but .* was served with keys .* --public.\n$/,
      ),
    });
    await expect(startTestServer({ database, public: false })).rejects.toThrow(
      /was served with keys/,
    );
  });

  it('needs no key for the other commands', async () => {
    const env = { KNIGHTQL_DATABASE: await historyServedWithKeys(), KNIGHTQL_API_KEY: 'hush' };
    for (const args of [
      ['query', '{ dialerCount(length: 1) { count } }'],
      ['verify'],
      ['export'],
    ]) {
      expect(await runCommand(args, { env })).toMatchObject({ status: 0, stderr: '' });
    }
  });
});

describe('a variable that looks like a setting for keys', () => {
  it.each(['KNIGHTQL_API_KEY', 'KNIGHTQL_APIKEYS', 'KNIGHTQL_JWT_URL', 'KNIGHTQL_SECRET'])(
    'stops an open server: %s',
    async (name) => {
      const cwd = temporaryFolder();
      const env = { [name]: 'shop:client:hush' };
      const { status, stderr } = await runCommand(['serve', '--port', '0'], { cwd, env });
      expect([status, readdirSync(cwd)]).toEqual([2, []]);
      expect(stderr).toMatch(new RegExp(`^knightql: ${name} is not a setting.*KNIGHTQL_API_KEYS`));
      expect(stderr).not.toContain('hush');
    },
  );

  it.each<Record<string, string>>([
    { KNIGHTQL_API_KEY: 'hush', KNIGHTQL_API_KEYS: 'shop:client:hush' },
    { KNIGHTQL_API_KEY: 'hush', KNIGHTQL_PUBLIC: 'true' },
    {
      KNIGHTQL_API_KEY: '',
      KNIGHTQL_KEYCLOAK_PORT: 'tcp://127.0.0.1:8080',
      KNIGHTQL_KEYCLOAK_PORT_8080_TCP_ADDR: '127.0.0.1',
      KNIGHTQL_VALKEY_SERVICE_HOST: '127.0.0.1',
      KNIGHTQL_VALKEY_SERVICE_PORT: '6379',
      KNIGHTQL_SERVICE_PORT_JWT: '8080',
    },
  ])('is harmless in %j', async (env) => {
    const { signingKey } = await newKey();
    const { get } = await spawnServer({ env: { ...env, KNIGHTQL_SIGNING_KEY: signingKey } });
    expect((await get('/healthz')).status).toBe(200);
  });
});
