import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const KNIGHTQL = 'dist/src/cli/main.js';

const folder = mkdtempSync(join(tmpdir(), 'knightql-bench-'));
const running = new Set<() => void>();
let files = 0;

process.on('exit', () => {
  for (const kill of running) kill();
  rmSync(folder, { recursive: true, force: true });
});
process.on('SIGINT', () => process.exit(1));

/** Returns a new path in a folder that is removed when the benchmark ends. */
export function scratchFile(): string {
  return join(folder, `${files++}.sqlite`);
}

/** Returns a process's resident memory in MB, or 0 once the process has gone. */
export function residentMb(pid: number): number {
  return Number(spawnSync('ps', ['-o', 'rss=', '-p', String(pid)]).stdout) / 1024;
}

export interface Server {
  readonly url: string;
  /** Requests send this API key, if the server needs one. */
  readonly secret?: string;
  residentMb(): number;
  stop(): Promise<void>;
}

/** Starts KnightQL as an operator would, with default settings and its log written to a file. */
export function startKnightql(
  database = scratchFile(),
  env = {},
  program = KNIGHTQL,
): Promise<Server> {
  return start([program, '--port', '0', '--public', '--database', database], env);
}

export function startBaseline(storage: 'none' | 'save'): Promise<Server> {
  // KnightQL's command sets this for itself.
  const env = { NODE_ENV: 'production' };
  return start(['--import', 'tsx', 'bench/baselines/server.ts', storage, scratchFile()], env);
}

async function start(args: string[], env = {}): Promise<Server> {
  const log = `${scratchFile()}.log`;
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', openSync(log, 'w')],
  });
  const exited = once(child, 'exit');
  const kill = (): void => void child.kill('SIGKILL');
  running.add(kill);

  for await (const line of createInterface(child.stdout!)) {
    const url = /http:\S+\/graphql/.exec(line)?.[0];
    if (url === undefined) continue;
    return {
      url,
      residentMb: () => residentMb(child.pid!),
      async stop() {
        child.kill('SIGTERM');
        await exited;
        running.delete(kill);
      },
    };
  }
  throw new Error(`A server did not start: ${readFileSync(log, 'utf8')}`);
}

/** Sends a query that must succeed, and returns its `data`. */
export async function ask<Data>(server: Server, query: string, variables?: object): Promise<Data> {
  const { data, errors } = (await (await post(server, query, variables)).json()) as {
    data: Data;
    errors?: unknown;
  };
  if (errors !== undefined) throw new Error(JSON.stringify(errors));
  return data;
}

export function post(
  server: Server,
  query: string,
  variables?: object,
  signal?: AbortSignal,
): Promise<Response> {
  return fetch(server.url, {
    method: 'POST',
    signal,
    headers: {
      'content-type': 'application/json',
      ...(server.secret && { authorization: `Bearer ${server.secret}` }),
    },
    body: JSON.stringify({ query, variables }),
  });
}
