// These tests install the last commit outside the checkout, as a user would.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { clientFor } from '../support/client.js';
import { temporaryFolder } from '../support/database.js';

/** This omits the variables of `npm run`, which would point the installs back at this checkout. */
const cleanEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$|INIT_CWD$)/.test(name)),
  ),
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};

async function run(cwd: string, [command, ...args]: string[], env: object = {}) {
  return (
    await promisify(execFile)(command!, args, {
      cwd,
      env: { ...cleanEnv, ...env },
      maxBuffer: 2 ** 26,
    })
  ).stdout;
}

const DRIVER = 'node_modules/better-sqlite3';
const BINARY = 'build/Release/better_sqlite3.node';
/** The checkout has no built driver under npm 12, which runs no install scripts. */
const driverIsBuilt = existsSync(join(DRIVER, BINARY));

/** Offers this checkout's built driver to an install, which saves it minutes of compiling. */
async function prebuiltSqlite() {
  if (!driverIsBuilt) return {};
  const { version } = JSON.parse(readFileSync(join(DRIVER, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  const folder = temporaryFolder();
  await run(DRIVER, ['tar', 'czf', join(folder, name), BINARY]);
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}

/** Runs a shell command that starts a server, and waits until it listens. */
async function serve(cwd: string, command: string, env: object = {}) {
  // It runs in its own process group, so that a signal reaches the server behind npm.
  const child = spawn('sh', ['-c', command], { cwd, env: { ...cleanEnv, ...env }, detached: true });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  let running = true;
  const closed = once(child, 'close').finally(() => (running = false));
  const stop = (signal: NodeJS.Signals) => {
    if (running) process.kill(-child.pid!, signal);
    return closed;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));

  for await (const line of createInterface(child.stdout)) {
    const url = /(http:\S+)\/graphql/.exec(line)?.[1];
    if (url === undefined) continue;
    child.stdout.resume();
    return { url, stop };
  }
  await closed;
  throw new Error(`"${command}" started no server: ${stderr}`);
}

async function expectAnswerAndPages(url: string) {
  const { ask, get } = clientFor(url);
  // This length is not cheap, so a worker answers it.
  expect(await ask('{ dialerCount(length: 16, strategy: BACKTRACK) { count } }')).toEqual({
    count: '2140672',
  });
  for (const page of ['/', '/graphql']) {
    const html = await (await get(page, { accept: 'text/html' })).text();
    const script = await fetch(new URL(/src="([^"]*assets\/[^"]+)"/.exec(html)![1]!, url + page));
    expect([script.status, (await script.text()).length > 1000]).toEqual([200, true]);
  }
  expect(await (await get('/verify')).text()).toContain('function openReceipt(');
}

const PROGRAM = `
  import { type ServerOptions, startServer } from 'knightql';
  import { possibleTypes } from 'knightql/client';
  const options: ServerOptions = { database: 'embedded.sqlite', port: 0, logLevel: 'silent' };
  // @ts-expect-error The types are real, and not any.
  const wrong: ServerOptions = { port: 'four' };
  const server = await startServer(options);
  console.log((await fetch(server.url + '/healthz')).ok, possibleTypes.Node[0]);
  await server.close();`;

/** Installs the package into a new project, uses each of its parts, and returns the project. */
async function expectWorkingInstall(installArguments: string[], env: object) {
  const project = temporaryFolder();
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await run(project, ['npm', 'install', '--engine-strict', ...installArguments], env);

  const installed = (name: string) => existsSync(join(project, 'node_modules', name));
  expect(['react', 'vite', 'graphiql', '@apollo/client', 'typescript'].filter(installed)).toEqual(
    [],
  );
  expect(installed('knightql/dist/web/verify.html')).toBe(true);
  const schema = await run(project, [
    'node',
    '-p',
    'fs.readFileSync(require.resolve("knightql/schema.graphql"), "utf8")',
  ]);
  expect(schema).toContain('type Query');

  const { url, stop } = await serve(project, 'exec node_modules/.bin/knightql --port 0');
  await expectAnswerAndPages(url);
  expect(await stop('SIGTERM')).toEqual([0, null]);
  expect(await run(project, ['npx', 'knightql', 'verify', '--recompute'])).toMatch(
    /^Intact: 1 record/,
  );

  writeFileSync(join(project, 'program.ts'), PROGRAM);
  await run(project, [
    resolve('node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'program.ts',
  ]);
  expect(await run(project, ['node', 'program.js'])).toBe('true Computation\n');
  return project;
}

/** Takes the driver's binaries away, and runs the command that the program then asks for. */
async function expectAdviceToBuildDriver(project: string, env: object) {
  rmSync(join(project, DRIVER, 'build'), { recursive: true });
  rmSync(join(project, `${DRIVER}-13`), { recursive: true, force: true });
  const verify = () => run(project, ['node_modules/.bin/knightql', 'verify']);
  const complaint = await verify().catch(({ stderr }) => stderr);
  expect(complaint).toMatch(/^knightql: SQLite's driver is not built .* Run: .*\n$/);

  const command = complaint.split('Run: ')[1];
  await run(temporaryFolder(), ['sh', '-c', command], {
    ...env,
    npm_config_ignore_scripts: 'true',
  });
  expect(await verify()).toMatch(/^Intact/);
}

describe('the package', () => {
  // This is one test, because the clone's install and build take most of the time of packing.
  it("starts in a fresh clone by the README's command, and works from that clone's tarball", async () => {
    const env = await prebuiltSqlite();
    const clone = temporaryFolder();
    await run('.', ['git', 'clone', '--quiet', '.', clone]);
    const command = /```sh\n(.*)\n/.exec(readFileSync(join(clone, 'README.md'), 'utf8'))![1]!;
    const { url, stop } = await serve(clone, command, { ...env, PORT: '0' });
    await expectAnswerAndPages(url);
    await stop('SIGTERM');

    const tarball = (await run(clone, ['npm', 'pack', '--silent'])).trim().split('\n').at(-1)!;
    const project = await expectWorkingInstall([join(clone, tarball)], env);
    // Without a built driver to offer, this would compile one.
    if (driverIsBuilt) await expectAdviceToBuildDriver(project, env);
  });

  it('works when installed from a git URL', async () => {
    const url = `git+${pathToFileURL('.').href.replace(/\/$/, '')}`;
    await expectWorkingInstall(['--allow-git=root', url], await prebuiltSqlite());
  });
});
