// Installs what is committed, outside the checkout, as a user would.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { clientFor } from '../support/client.js';
import { temporaryFolder } from '../support/database.js';

/** Without what `npm run` sets for this checkout, which would point the installs back at it. */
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

/** Offers the driver that this checkout has built, which spares each install minutes of compiling. */
async function prebuiltSqlite() {
  const driver = resolve('node_modules/better-sqlite3');
  const { version } = JSON.parse(readFileSync(join(driver, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  const folder = temporaryFolder();
  await run(driver, ['tar', 'czf', join(folder, name), 'build/Release/better_sqlite3.node']);
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}

async function tarball(env: object) {
  const clone = temporaryFolder();
  await run('.', ['git', 'clone', '--quiet', '.', clone]);
  await run(clone, ['npm', 'ci'], env);
  return join(clone, (await run(clone, ['npm', 'pack', '--silent'])).trim().split('\n').at(-1)!);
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

describe('the package', () => {
  it.each([
    ['npm pack', tarball],
    ['a git URL', async () => `git+${pathToFileURL('.').href.replace(/\/$/, '')}`],
  ])('works when installed from %s', async (_, source) => {
    const env = await prebuiltSqlite();
    const project = temporaryFolder();
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await run(project, ['npm', 'install', '--engine-strict', await source(env)], env);

    const installed = (name: string) => existsSync(join(project, 'node_modules', name));
    expect(['react', 'vite', 'graphiql', '@apollo/client', 'typescript'].filter(installed)).toEqual(
      [],
    );
    const schema = await run(project, [
      'node',
      '-p',
      'fs.readFileSync(require.resolve("knightql/schema.graphql"), "utf8")',
    ]);
    expect(schema).toContain('type Query');

    const child = spawn('node_modules/.bin/knightql', ['--port', '0'], {
      cwd: project,
      env: cleanEnv,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let url;
    for await (const line of createInterface(child.stdout))
      if ((url = /(http:\S+)\/graphql/.exec(line)?.[1])) break;
    const { ask, get } = clientFor(url!);

    // This length is not cheap, so a worker answers it.
    expect(await ask('{ dialerCount(length: 16, strategy: BACKTRACK) { count } }')).toEqual({
      count: '2140672',
    });
    for (const page of ['/', '/graphql']) {
      const html = await (await get(page, { accept: 'text/html' })).text();
      const script = await get(/src="(\/assets\/[^"]+)"/.exec(html)![1]!);
      expect([script.status, (await script.text()).length > 1000]).toEqual([200, true]);
    }
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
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
  });
});
