// This runs a throwaway PostgreSQL on a free loopback port. The benchmarks use it too, so it must
// not import vitest.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

export const PASSWORD = 'hush-hush';
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** Finds one of PostgreSQL's programs, which Debian keeps off PATH. */
function program(name: string) {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const paths = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_VERSIONS, version, 'bin', name));
  return paths.find(existsSync) ?? name;
}

/** Returns the postgres user if this process is root, because PostgreSQL refuses to run as root. */
function owner() {
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function execute(url: string, statement: string) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** Creates a database in the cluster at `url`, and returns the new database's URL. */
export async function createDatabase(url: string, options = '') {
  const name = `history_${crypto.randomUUID().replaceAll('-', '')}`;
  await execute(url, `CREATE DATABASE ${name} ${options}`);
  return new URL(name, url).href;
}

/** Starts a cluster. With `tls`, it has a self-signed certificate for the name localhost. */
export async function startCluster({ tls = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'knightql-postgres-'));
  const user = owner();
  const as = { ...user, cwd: folder };
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, 'password'), PASSWORD, { mode: 0o644 });
  const settings = [
    '--username=knight',
    '--pwfile=password',
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale=C',
    '--no-sync',
  ];
  execFileSync(program('initdb'), ['--pgdata=data', ...settings], as);

  if (tls) {
    const files = ['-out', 'data/server.crt', '-keyout', 'data/server.key'];
    const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=localhost'];
    execFileSync('openssl', [...request, ...files], { ...as, stdio: 'ignore' });
  }

  const port = await freePort();
  const url = `postgres://knight:${PASSWORD}@127.0.0.1:${port}/postgres`;
  let server: ChildProcess;

  async function start() {
    const options = ['-D', 'data', '-p', String(port), '-h', '127.0.0.1', '-k', folder];
    if (tls) options.push('-l');
    server = spawn(program('postgres'), options, { ...as, stdio: 'ignore' });
    for (let attempt = 0; ; attempt++) {
      try {
        return await execute(url, 'SELECT 1');
      } catch (error) {
        if (attempt === 600 || server.exitCode !== null) throw error;
        await sleep(50);
      }
    }
  }

  /** "crash" skips the shutdown checkpoint, so the next start must recover from the log. */
  async function stop(mode: 'clean' | 'crash') {
    if (server.exitCode !== null) return;
    server.kill(mode === 'clean' ? 'SIGINT' : 'SIGQUIT');
    await once(server, 'exit');
  }

  async function destroy() {
    await stop('crash');
    await rm(folder, { recursive: true, force: true });
  }

  await start();
  return { url, folder, port, start, stop, destroy };
}
