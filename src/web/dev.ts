// This is `npm run dev`. The server runs from the build, because its threads cannot load
// TypeScript. This file is here because the package's build leaves src/web to Vite.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { build, type Plugin, type Rolldown } from 'vite';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const SERVE = ['--enable-source-maps', 'dist/src/cli/main.js', 'serve', ...process.argv.slice(2)];

/** Each build rewrites this asset, and open pages poll it to learn when to reload. */
const STAMP = 'last-build.txt';

const RELOAD_SCRIPT = `
  const stamp = import.meta.url.replace(/[^/]*$/, '${STAMP}');
  let shown;
  async function check() {
    const response = await fetch(stamp, { cache: 'no-store' }).catch(() => {});
    const latest = response?.ok && (await response.text());
    if (latest && latest !== (shown ??= latest)) location.reload();
  }
  check();
  setInterval(check, 500);`;

/** Vite moves the script into the bundle, where the content security policy lets it run. */
const reloadPages: Plugin = {
  name: 'reload-pages',
  transformIndexHtml: {
    order: 'pre',
    handler: () => [{ tag: 'script', attrs: { type: 'module' }, children: RELOAD_SCRIPT }],
  },
};

async function stop(child: ChildProcess | undefined): Promise<void> {
  if (child?.kill() === true) await once(child, 'exit');
}

function startServer(): ChildProcess {
  const child = spawn(process.execPath, SERVE, { stdio: ['ignore', 'inherit', 'pipe'] });
  // The pages' polling would drown the log.
  createInterface(child.stderr).on('line', (line) => {
    if (!line.includes(STAMP)) console.error(line);
  });
  return child;
}

let server: ChildProcess | undefined;
let restarts = Promise.resolve();
let isStopping = false;

/** Restarts run one at a time, since the old server must release the port first. */
function restartServer(): void {
  restarts = restarts.then(async () => {
    await stop(server);
    if (!isStopping) server = startServer();
  });
}

const compiler = spawn(process.execPath, [TSC, '--watch', '--preserveWatchOutput'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});

async function shutDown(): Promise<void> {
  if (isStopping) return;
  isStopping = true;
  await Promise.all([stop(compiler), restarts.then(() => stop(server))]);
  process.exit();
}
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void shutDown());

// The server restarts when the compiler reports success, so it never runs half a build.
createInterface(compiler.stdout).on('line', (line) => {
  if (line !== '') console.log(line);
  if (line.includes('Found 0 errors.')) restartServer();
});

const pages = (await build({
  root: 'src/web',
  plugins: [reloadPages],
  logLevel: 'warn',
  // An open page may still ask for the assets of the build before.
  build: { watch: {}, emptyOutDir: false, minify: false },
})) as Rolldown.RolldownWatcher;
pages.on('event', ({ code }) => {
  if (code !== 'BUNDLE_END') return;
  writeFileSync(`dist/web/assets/${STAMP}`, String(Date.now()));
  console.log('The pages are built.');
});

// This page may make no request, so it cannot reload itself.
await build({ root: 'src/web/verify', logLevel: 'warn', build: { watch: {} } });
