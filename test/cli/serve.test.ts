import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { VERSION } from '../../src/package.js';
import { clientFor } from '../support/client.js';
import { runCommand } from '../support/command.js';
import { temporaryFolder } from '../support/database.js';
import { knightql, launch, whenListening } from '../support/program.js';

const traceparent = '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01';

describe('knightql serve', () => {
  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
    'is the default, says where things are, and stops on %s',
    async (signal) => {
      const cwd = temporaryFolder();
      // Both count as not set. Kubernetes writes the second for a service named knightql.
      const KNIGHTQL_PORT = signal === 'SIGINT' ? '' : 'tcp://127.0.0.1:80';
      const program = launch([], {
        cwd,
        env: { PORT: '0', KNIGHTQL_PORT, KNIGHTQL_DATABASE: '' },
      });
      const { query } = clientFor(await whenListening(program));
      const { headers } = await query('{ nonsense }', {}, { traceparent });
      program.child.kill(signal);
      const { status, stdout, stderr } = await program.exited;

      expect(status).toBe(0);
      expect(stdout).toContain('http://127.0.0.1:');
      expect(stdout).toContain(join(cwd, 'knightql.sqlite'));
      expect(stdout).toMatch(/Open to +anyone/);
      expect(readdirSync(cwd)).toEqual(['knightql.sqlite']);
      const requestId = headers.get('x-request-id');
      expect(
        stderr
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line)),
      ).toMatchObject([
        { level: 'info', msg: 'listening', openTo: 'anyone who can connect, with no key' },
        { msg: 'request refused', requestId, code: 'GRAPHQL_VALIDATION_FAILED' },
        { msg: 'request', requestId, traceparent, method: 'POST', path: '/graphql', status: 400 },
        { level: 'info', msg: 'stopping', signal },
      ]);
    },
  );

  it('lets a flag beat its variable, and KNIGHTQL_PORT beat PORT', async () => {
    const cwd = temporaryFolder();
    const env = { KNIGHTQL_DATABASE: 'variable.sqlite', KNIGHTQL_PORT: '0', PORT: 'nonsense' };
    await whenListening(launch(['serve', '--database', 'flag.sqlite'], { cwd, env }));
    expect(readdirSync(cwd).filter((name) => name.endsWith('.sqlite'))).toEqual(['flag.sqlite']);
  });

  // prettier-ignore
  it.each<[string[], Record<string, string>, string]>([
    [['--port', '70000'], {}, '--port must be a whole number from 0 to 65535, but is 70000.'],
    [[], { PORT: '0x50' }, 'PORT must be a whole number from 0 to 65535, but is "0x50".'],
    [[], { KNIGHTQL_LOG_LEVEL: 'loud' }, 'KNIGHTQL_LOG_LEVEL must be one of trace, debug, info, warn, error, fatal, silent, but is "loud".'],
    [['--host', 'knightql.invalid'], { KNIGHTQL_PUBLIC: 'false' }, '--host "knightql.invalid" is beyond loopback, where anyone could read the history. Set KNIGHTQL_API_KEYS or KNIGHTQL_JWT_KEYS, or allow that with --public.'],
    [[], { KNIGHTQL_PUBLIC: 'maybe' }, 'KNIGHTQL_PUBLIC must be true or false, but is "maybe".'],
    [[], { KNIGHTQL_API_KEYS: 'web:client:one,hush' }, 'KNIGHTQL_API_KEYS needs the role client, auditor or monitor in key 2. Each key is name:role:secret.'],
    [[], { KNIGHTQL_API_KEYS: ',' }, 'KNIGHTQL_API_KEYS is set, but has no keys.'],
    [[], { KNIGHTQL_API_KEYS: 'a:client:hush,b:auditor:hush' }, 'KNIGHTQL_API_KEYS repeats a secret in key 2.'],
    [[], { KNIGHTQL_API_KEYS_FILE: '/dev/null' }, 'KNIGHTQL_API_KEYS_FILE is set, but has no keys.'],
    [[], { KNIGHTQL_API_KEYS_FILE: 'web:client:hush' }, 'KNIGHTQL_API_KEYS_FILE cannot be read: there is no such file.'],
    [[], { KNIGHTQL_API_KEYS_FILE: `web:client:${'hush'.repeat(70)}` }, "KNIGHTQL_API_KEYS_FILE cannot be read: ENAMETOOLONG: name too long, open '...'."],
    [[], { KNIGHTQL_API_KEYS_FILE: 'keys', KNIGHTQL_API_KEYS: 'a:client:hush' }, 'Set KNIGHTQL_API_KEYS or KNIGHTQL_API_KEYS_FILE, but not both.'],
    [[], { KNIGHTQL_JWT_SECRET: 'hush', KNIGHTQL_JWT_AUDIENCE: 'game' }, 'KNIGHTQL_JWT_SECRET must have at least 32 bytes.'],
    [[], { KNIGHTQL_JWT_SECRET: 'hush'.repeat(8) }, 'KNIGHTQL_JWT_AUDIENCE is required with tokens, or another app\'s tokens would be accepted.'],
    [['--jwt-keys', 'jwks.json'], { KNIGHTQL_JWT_SECRET: 'hush'.repeat(8) }, '--jwt-keys cannot be used with KNIGHTQL_JWT_SECRET. Give one of them.'],
    [[], { KNIGHTQL_JWT_KEY: 'jwks.json', KNIGHTQL_JWT_AUDIENCE: 'game' }, 'KNIGHTQL_JWT_AUDIENCE also needs KNIGHTQL_JWT_KEYS or KNIGHTQL_JWT_SECRET.'],
    [[], { KNIGHTQL_JWT_KEYS: 'http://login.invalid/jwks' }, 'KNIGHTQL_JWT_KEYS must be a file or an https URL (http is for loopback only), but is "http://login.invalid/jwks".'],
    [['--cors-origins', 'example.com'], {}, '--cors-origins must be origins such as https://app.example.com, or *, but is "example.com".'],
    [['--prot', '1'], {}, "unknown option '--prot' (Did you mean --port?)"],
    [['sevre'], {}, '"sevre" is not a command. See knightql --help.'],
  ])('refuses %j %j in one line, and creates nothing', async (args, env, message) => {
    const cwd = temporaryFolder();
    expect(await runCommand(args, { cwd, env })).toEqual({ status: 2, stdout: '', stderr: `knightql: ${message}\n` });
    expect(readdirSync(cwd)).toEqual([]);
  });

  it('says in one line that a port is taken', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const { port } = other.address() as AddressInfo;
    expect(await runCommand(['--port', String(port)])).toEqual({
      status: 1,
      stdout: '',
      stderr: `knightql: Cannot listen on 127.0.0.1:${port}: the port is taken; stop what is using it, or choose another with --port.\n`,
    });
  });
});

describe('the executable', () => {
  it("runs under Node's --no-deprecation", async () => {
    expect(await knightql(['--version'], { env: { NODE_OPTIONS: '--no-deprecation' } })).toEqual({
      status: 0,
      stdout: `${VERSION}\n`,
      stderr: '',
    });
  });

  it.each([
    ['export', true],
    ['keygen', false],
    ['watch', false],
  ])('offers --database in the help of %s only if it opens a history', async (name, opens) => {
    const { stdout } = await runCommand([name, '--help']);
    expect(stdout).toContain(`Usage: knightql ${name}`);
    expect(stdout.includes('--database')).toBe(opens);
  });

  it('exits with 2 when it is misused', async () => {
    expect((await knightql(['import'])).status).toBe(2);
  });
});
