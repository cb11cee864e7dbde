import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import canonicalize from 'canonicalize';
import { describe, expect, it } from 'vitest';
import { signCheckpoint } from '../../src/history/tlog/checkpoint.js';
import { Signer } from '../../src/history/tlog/keys.js';
import { runCommand } from '../support/command.js';
import { sql, temporaryFolder } from '../support/database.js';
import { databaseWith, fileOf } from '../support/fixtures.js';
import { hashesOf, idOf, linesOf, newKey, textOf } from '../support/histories.js';
import { reseal } from '../support/oracles/chain.js';
import { naiveTree } from '../support/oracles/merkle.js';
import { startSigningServer } from '../support/signing-server.js';

const LINES = linesOf(12);
const HASHES = hashesOf(LINES);
const REWRITTEN = linesOf(12, (record) =>
  record.entry.sequence === 3
    ? { ...record, entry: { ...record.entry, summary: '7 squares' }, outcome: { count: '7' } }
    : record,
);

const signer = new Signer('example.com/test');
const KEY = ['--key', signer.verifier.encode()];
const noteOf = (size: number) => fileOf(signCheckpoint(naiveTree(HASHES).head(size), signer));
const exportOf = (...sequences: number[]) => fileOf(textOf(sequences.map((n) => LINES[n - 1]!)));

const verify = (...args: string[]) => runCommand(['verify', ...args]);
const fault = (message: RegExp) => ({
  status: 1,
  stdout: expect.stringMatching(message),
  stderr: '',
});

describe('keygen', () => {
  it('writes a key for its owner alone, prints the verifier key, and never replaces a file', async () => {
    const cwd = temporaryFolder();
    const { stdout } = await runCommand(['keygen', 'example.com/log', 'my.key'], { cwd });
    const secret = readFileSync(join(cwd, 'my.key'), 'utf8');
    expect(stdout).toBe(`${Signer.parse(secret.trim())!.verifier.encode()}\n`);
    expect(statSync(join(cwd, 'my.key')).mode & 0o777).toBe(0o600);

    expect(await runCommand(['keygen', 'example.com/log', 'my.key'], { cwd })).toEqual({
      status: 1,
      stdout: '',
      stderr: 'knightql: my.key exists already, and KnightQL never replaces a file.\n',
    });
    expect([readdirSync(cwd), readFileSync(join(cwd, 'my.key'), 'utf8')]).toEqual([
      ['my.key'],
      secret,
    ]);
  });
});

describe('verify --receipt', () => {
  it('prints the question and the answer with no database, and solves it again', async () => {
    const server = await startSigningServer({ database: await databaseWith(REWRITTEN) });
    const saved = async (sequence: number) =>
      fileOf(`\ufeff${(await server.receipt(sequence)).replaceAll('\n', '\r\n')}`);
    const { input, outcome, entry } = JSON.parse(REWRITTEN[1]!);

    expect(await verify('--receipt', await saved(2), '--key', server.key)).toEqual({
      status: 0,
      stdout: textOf([
        'Proven: record 2 of 12, signed by example.com/test.',
        `Question: REACHABLE_COUNT, ${entry.inputSummary}`,
        'Answer:   13999999994000000005 squares',
        `Recorded: 2026-01-01T00:00:02.000Z, for web, as ${idOf(2)}`,
        `Input:    ${canonicalize(input)}`,
        `Outcome:  ${canonicalize(outcome)}`,
      ]),
      stderr: '',
    });
    expect(await verify('--receipt', await saved(3), '--key', server.key, '--recompute')).toEqual(
      fault(/^Proven: [^]*^Record 3 differs: /m),
    );
    expect(await verify('--receipt', await saved(2), '--key', (await newKey()).key)).toEqual(
      fault(/^Fault: The checkpoint is not signed by the key [^\n]*\n$/),
    );
  });

  it("shows a signer's text as text", async () => {
    const caller = 'a\u001b[2J\nAnswer: b';
    const lines = linesOf(1, (record) => ({
      ...record,
      entry: { ...record.entry, caller },
      request: { ...record.request, caller },
    }));
    const server = await startSigningServer({ database: await databaseWith(lines) });
    const { stdout } = await verify(
      '--receipt',
      fileOf(await server.receipt(1)),
      '--key',
      server.key,
    );
    expect(stdout).toContain('a?[2J?Answer: b, as ');
  });
});

describe('verify --checkpoint with a signed one', () => {
  it('passes a history or an export that has grown since, and says how much is signed', async () => {
    for (const source of [
      ['--database', await databaseWith(LINES)],
      ['--file', fileOf(textOf(LINES))],
    ]) {
      expect(await verify(...source, '--checkpoint', noteOf(9), ...KEY)).toEqual({
        status: 0,
        stdout: `Intact: 12 records.\nSigned: 9 of them, by the checkpoint of size 9.\nHead: 12:${HASHES[11]}\n`,
        stderr: '',
      });
    }
    expect((await verify('--file', exportOf(1), '--checkpoint', noteOf(0), ...KEY)).status).toBe(0);
  });

  it('fails one that was rewritten or shortened, and a wrong key', async () => {
    const checkpoint = ['--checkpoint', noteOf(9)];
    expect(
      await verify('--database', await databaseWith(REWRITTEN), ...checkpoint, ...KEY),
    ).toEqual(fault(/^Fault: Record 9 does not match the checkpoint: the history was rewritten/));
    const database = await databaseWith(LINES);
    expect(
      await verify('--database', database, ...checkpoint, '--key', (await newKey()).key),
    ).toEqual(fault(/^Fault: The checkpoint is not signed by the key/));
    await sql(database, 'DELETE FROM computation WHERE sequence > 8');
    expect(await verify('--database', database, ...checkpoint, ...KEY)).toEqual(
      fault(/^Fault: Record 9 is missing: the history ends before it/),
    );
  });
});

describe('--key', () => {
  const check = (content: string | Buffer) =>
    verify('--file', exportOf(1), '--checkpoint', noteOf(1), '--key', fileOf(content));

  it("takes the key's file, however it was saved", async () => {
    const key = signer.verifier.encode();
    for (const content of [
      key,
      `\ufeff${key}\r\n\r\n`,
      Buffer.from(`\ufeff${key}\r\n`, 'utf16le'),
    ]) {
      expect((await check(content)).stdout).toContain('Signed: 1 of them');
    }
  });

  it('refuses another file, and shows nothing of it', async () => {
    for (const [content, message] of [
      [signer.encode(), 'is a signing key'],
      ['a password', 'nor a file that holds one'],
    ] as const) {
      const { status, stderr } = await check(content);
      expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
      expect(stderr).not.toContain(content.slice(-10));
    }
  });
});

describe('verify --partial', () => {
  const head = ['--checkpoint', `12:${HASHES[11]}`];
  const unproven =
    'that no checkpoint covers. Each matches its own hashes, as a forged one would too.';

  it('does not call a forged record intact because the real head follows it', async () => {
    const forged = canonicalize(reseal({ ...JSON.parse(LINES[2]!), outcome: { count: '7' } }))!;
    const file = fileOf(textOf([forged, LINES[10]!, LINES[11]!]));
    expect((await verify('--file', file, '--partial', ...head)).stdout).toBe(
      textOf([
        'Partial: 3 records, with 2 gaps.',
        'Intact: 2 records that the checkpoint covers, numbers 11 to 12.',
        `Unproven: 1 record ${unproven}`,
        `Head: 12:${HASHES[11]}`,
      ]),
    );
    expect((await verify('--file', file, '--partial')).stdout).toBe(
      textOf([
        'Partial: 3 records, with 2 gaps.',
        `Unproven: 3 records ${unproven}`,
        `Head: 12:${HASHES[11]}`,
      ]),
    );
  });

  it('fails on any record that a signed checkpoint does not cover', async () => {
    const against = (file: string) =>
      verify('--file', file, '--partial', '--checkpoint', noteOf(3), ...KEY);
    expect(await against(exportOf(1, 2, 3))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /^Partial: 3 records, with 0 gaps.\nIntact: 3 records .*\nHead/,
      ),
    });
    for (const [file, counts] of [
      [exportOf(1, 3), '0 of 2 records, in an export with 1 gap'],
      [exportOf(1, 2), '0 of 2 records, in an export with 0 gaps'],
      [exportOf(1, 2, 3, 4), '3 of 4 records, in an export with 0 gaps'],
    ] as const) {
      expect(await against(file)).toEqual(
        fault(new RegExp(`^Fault: The signed checkpoint covers ${counts}`)),
      );
    }
  });
});

describe('verify --extends', () => {
  it('shows that a server only appended, and catches one that rewrote or shortened', async () => {
    const honest = await startSigningServer({ database: await databaseWith(LINES) });
    const forked = await startSigningServer(
      { database: await databaseWith(REWRITTEN) },
      honest.keys,
    );
    const older = fileOf(signCheckpoint(naiveTree(HASHES).head(7), honest.signer));
    const check = (newer: string, earlier: string, proof: string) =>
      verify(
        '--checkpoint',
        newer,
        '--extends',
        earlier,
        '--proof',
        fileOf(proof),
        '--key',
        honest.key,
      );

    const [newer, proof] = [fileOf(await honest.note()), await honest.consistency(7, 12)];
    for (const saved of [textOf(proof), JSON.stringify(proof, null, 2)]) {
      expect(await check(newer, older, saved)).toEqual({
        status: 0,
        stdout: 'Consistent: the checkpoint of size 12 extends that of size 7.\n',
        stderr: '',
      });
    }
    expect(
      await check(fileOf(await forked.note()), older, textOf(await forked.consistency(7, 12))),
    ).toEqual(fault(/^Fault: The checkpoint of size 12 is not shown to extend that of size 7/));
    expect(await check(older, newer, '')).toEqual(fault(/shortened from 12 to 7 records/));
    expect(await check(newer, older, 'null')).toEqual(fault(/check it against the archive/));
    expect(await check(newer, older, 'abc')).toEqual(fault(/The proof is malformed/));
  });
});

describe('a command about keys or proofs that cannot start', () => {
  const head = `1:${HASHES[0]}`;
  it.each<[string[], number, RegExp]>([
    [['keygen', 'my log', 'my.key'], 2, /"my log" cannot name a key/],
    [['keygen', 'log', 'no/folder.key'], 1, /Cannot write no\/folder.key: there is no such folder/],
    [
      ['--port', '0', '--signing-key', 'none.key'],
      1,
      /Cannot read the signing key none.key: there is no such file/,
    ],
    [
      ['--port', '0', '--signing-key', signer.encode()],
      1,
      /the signing key's file, not the key itself/,
    ],
    [['verify', '--receipt', 'r.txt'], 2, /--receipt needs --key/],
    [['verify', '--receipt', 'r.txt', ...KEY], 1, /Cannot read r.txt: there is no such file/],
    [['verify', '--receipt', 'r.txt', '--key', 'abc'], 2, /"abc" is not a verifier key/],
    [
      ['verify', '--receipt', 'r.txt', '--key', signer.encode()],
      2,
      /is a signing key, which is secret/,
    ],
    [['verify', '--receipt', 'r.txt', '--file', 'x', ...KEY], 2, /cannot be used with/],
    [['verify', '--checkpoint', 'note.txt'], 2, /the file of a signed checkpoint, with --key/],
    [['verify', '--checkpoint', head, ...KEY], 2, /--key is for --receipt, or for a signed/],
    [['verify', '--extends', 'old.txt', ...KEY], 2, /Give all three/],
    [['verify', '--caller', 'shop'], 2, /that --recompute solves again/],
  ])('says why in one line, and shows no secret (%#)', async (args, status, message) => {
    const cwd = temporaryFolder();
    const result = await runCommand(args, { cwd });
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).toMatch(/^knightql: .*\n$/);
    expect(result.stderr).not.toContain(signer.encode().slice(-20));
    expect(readdirSync(cwd)).toEqual([]);
  });
});
