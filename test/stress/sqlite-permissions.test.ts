import {
  chmodSync,
  chownSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openStore } from '../../src/history/store/open.js';
import { temporaryFolder } from '../support/database.js';
import { FIXTURE_TEXT } from '../support/fixtures.js';
import { dialerCount } from '../support/operations.js';
import { knightql, spawnServer } from '../support/program.js';

const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;

/** Root ignores permissions, so it switches to a user who can still read the checkout. */
const under = isRoot
  ? [
      ...['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'],
      ...['--inh-caps=+dac_read_search', '--ambient-caps=+dac_read_search'],
      // Otherwise access() ignores that capability, and the prebuilt driver seems not to exist.
      '--securebits=+no_setuid_fixup',
    ]
  : [];

function usersFolder() {
  const folder = temporaryFolder();
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  onTestFinished(() => chmodSync(folder, 0o700));
  return folder;
}

const NAME = 'history #1?.sqlite';
let stoppedFile: Buffer | undefined;

/** Copies the fixture and leaves it as a server does: in WAL mode, with no file beside it. */
async function servedFixture() {
  const folder = temporaryFolder();
  const database = join(folder, NAME);
  copyFileSync('test/support/fixtures/format-1.sqlite', database);
  const { child, exited } = await spawnServer({ database });
  child.kill('SIGTERM');
  await exited;
  expect(readdirSync(folder)).toEqual([NAME]);
  return readFileSync(database);
}

async function stoppedHistory() {
  const folder = usersFolder();
  const database = join(folder, NAME);
  writeFileSync(database, (stoppedFile ??= await servedFixture()));
  if (isRoot) chownSync(database, NOBODY, NOBODY);
  return { folder, database };
}

describe('a stopped history', () => {
  it.each([
    ['read-only', 0o500],
    ['writable', 0o700],
  ])('in a %s folder is verified, exported and backed up, and left as it was', async (_, mode) => {
    const { folder, database } = await stoppedHistory();
    const before = readFileSync(database);
    chmodSync(folder, mode);
    const run = (...args: string[]) => knightql([...args, '--database', database], { under });

    expect((await run('verify')).stdout).toMatch(/^Intact: 12 records/);
    expect((await run('export')).stdout).toBe(FIXTURE_TEXT);
    expect((await run('backup', join(usersFolder(), 'copy.sqlite'))).status).toBe(0);
    expect(readdirSync(folder)).toEqual([NAME]);
    expect(readFileSync(database).equals(before)).toBe(true);
  });

  it('is read on from where a server that starts meanwhile has taken it', async () => {
    const { database } = await stoppedHistory();
    const opened = await openStore(database, 'read');
    onTestFinished(() => opened.close());
    const count = async () => (await opened.select({})).count();
    expect(await count()).toBe(12);
    await (await spawnServer({ database, under })).ask(dialerCount(), { length: 2 });
    expect(await count()).toBe(13);
  });

  it.each(['database', 'folder'] as const)(
    'whose %s is read-only is served for reading, and for writing once it is writable',
    async (part) => {
      const history = await stoppedHistory();
      chmodSync(history[part], 0o500);
      const server = await spawnServer({ database: history.database, under });
      expect(await server.records('id')).toHaveLength(12);
      expect((await server.refusal(dialerCount(), { length: 2 })).code).toBe('STORAGE_UNAVAILABLE');
      expect((await server.get('/healthz')).status).toBe(503);

      chmodSync(history[part], 0o700);
      expect(await server.ask(dialerCount(), { length: 2 })).toEqual({ count: '20' });
      expect((await server.get('/healthz')).status).toBe(200);
      expect(await server.records('id')).toHaveLength(13);
    },
  );
});
