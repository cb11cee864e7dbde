// This is `npm run dev`. When a source file changes, it rebuilds, and restarts the server or
// reloads the open pages. The server runs from dist/, because its threads cannot load TypeScript.
// This file is in src/web because tsc skips that folder, which keeps it out of the package.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { build, type Plugin, type Rolldown } from 'vite';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const SERVE = ['--enable-source-maps', 'dist/src/cli/main.js', 'serve', ...process.argv.slice(2)];

/** Each build rewrites this asset, and open pages poll it to learn when to reload. */
const STAMP_FILE = 'last-build.txt';

const RELOAD_SCRIPT = `
  const stamp = import.meta.url.replace(/[^/]*$/, '${STAMP_FILE}');
  let shown;
  async function check() {
    const response = await fetch(stamp, { cache: 'no-store' }).catch(() => {});
    const latest = response?.ok && (await response.text());
    if (latest && latest !== (shown ??= latest)) location.reload();
  }
  check();
  setInterval(check, 500);`;

/** Adds RELOAD_SCRIPT to each page. Vite bundles it, so the content security policy allows it. */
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
  // The pages' requests for the stamp are left out of the log, which they would drown.
  createInterface(child.stderr).on('line', (line) => {
    if (!line.includes(STAMP_FILE)) console.error(line);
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
  // Old assets are kept, since an open page may still ask for them.
  build: { watch: {}, emptyOutDir: false, minify: false },
})) as Rolldown.RolldownWatcher;
pages.on('event', ({ code }) => {
  if (code !== 'BUNDLE_END') return;
  writeFileSync(`dist/web/assets/${STAMP_FILE}`, String(Date.now()));
  console.log('The pages are built.');
});

// The verify page gets no reload script, since its content security policy forbids all requests.
await build({ root: 'src/web/verify', logLevel: 'warn', build: { watch: {} } });
