import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { newKey } from '../support/histories.js';
import { dialerCount } from '../support/operations.js';
import { spawnServer } from '../support/program.js';
import { startTestServer } from '../support/server.js';

const KEY = '{ signedCheckpoint { verifierKey } }';

describe('the key beside a SQLite history', () => {
  it('is made when first needed, once, and for its owner alone', async () => {
    const first = await startTestServer();
    const { database } = first;
    const second = await startTestServer({ database });
    await first.ask(dialerCount(), { length: 2 });
    expect(existsSync(`${database}.key`)).toBe(false);

    const [key, sameKey] = await Promise.all([first.ask(KEY), second.ask(KEY)]);
    expect(sameKey).toEqual(key);
    expect(statSync(`${database}.key`).mode & 0o777).toBe(0o600);
    expect(await (await startTestServer({ database })).ask(KEY)).toEqual(key);
    expect(await (await startTestServer()).ask(KEY)).not.toEqual(key);
  });

  it('is never replaced when it is damaged, and works again once it is mended', async () => {
    const server = await startTestServer();
    const file = `${server.database}.key`;
    writeFileSync(file, 'damaged');
    const { code, message } = await server.refusal(KEY);
    expect([code, message.includes(file)]).toEqual(['NO_SIGNING_KEY', false]);
    expect(readFileSync(file, 'utf8')).toBe('damaged');

    const { signer, key } = await newKey();
    writeFileSync(file, `\ufeff${signer.encode()}\r\n`);
    expect(await server.ask(KEY)).toEqual({ verifierKey: key });
  });

  it('is logged, and warned of when another history finds it', async () => {
    const first = await spawnServer();
    const { verifierKey } = await first.ask(KEY);
    first.child.kill();
    expect((await first.exited).stderr).toContain(
      `"verifierKey":"${verifierKey}","msg":"signing key made"`,
    );

    rmSync(first.database);
    const second = await spawnServer({ database: first.database });
    second.child.kill();
    expect((await second.exited).stderr).toContain(
      'a new history has the signing key of an earlier one',
    );
  });

  it('gives way to KNIGHTQL_SIGNING_KEY', async () => {
    const { signingKey, key } = await newKey();
    const server = await spawnServer({ env: { KNIGHTQL_SIGNING_KEY: signingKey } });
    expect(await server.ask(KEY)).toEqual({ verifierKey: key });
    expect(existsSync(`${server.database}.key`)).toBe(false);
  });
});
