import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCommand } from '../support/command.js';
import { temporaryFolder } from '../support/database.js';
import { dialerCount, shortestPath } from '../support/operations.js';
import { knightql } from '../support/program.js';
import { startSharedServer } from '../support/server.js';

const server = await startSharedServer();
const query = (args: string[], input?: string) =>
  runCommand(['query', ...args, '--database', server.database], { input });

describe('knightql query', () => {
  it('prints the response, and makes the record that the server beside it would', async () => {
    const { ask, records } = await server.fromNow();
    expect(await query(['-', '--variables', '{"length": 7}'], dialerCount())).toEqual({
      status: 0,
      stdout: '{"data":{"dialerCount":{"count":"1256"}}}\n',
      stderr: '',
    });
    await ask(dialerCount(), { length: 7 });
    const [own, served] = await records(
      'inputHash outcomeHash request { document variables caller }',
    );
    expect(own).toEqual(served);
  });

  it('runs the operation that is named', async () => {
    const document = 'query A { a: __typename } query B { b: __typename }';
    const { stdout } = await query([document, '--operation-name', 'B']);
    expect(JSON.parse(stdout)).toEqual({ data: { b: 'Query' } });
  });

  it('takes a map from a file, here as Windows saves it, beside other variables', async () => {
    const file = join(temporaryFolder(), 'map.txt');
    writeFileSync(file, '\ufeff. . .\r\n. . .\r\n. E #\r\n', 'utf16le');
    const variables = [
      '--variables',
      '{"start": {"name": "a1"}}',
      '--variable',
      `trapMap=@${file}`,
    ];
    expect(await query([shortestPath(), ...variables])).toMatchObject({
      status: 0,
      stdout: '{"data":{"shortestPath":{"moves":1}}}\n',
    });
  });

  it.each([
    ['{ dialerCount(length: 0) { count } }', 'BAD_USER_INPUT'],
    ['{ dialerCount(', 'GRAPHQL_PARSE_FAILED'],
  ])('prints the errors of %s, and exits with 1', async (document, code) => {
    const { status, stdout } = await query([document]);
    expect([status, JSON.parse(stdout).errors[0].extensions.code]).toEqual([1, code]);
  });

  it.each([
    [['--variables', '[1]'], 2, /--variables "\[1\]" is not a JSON object/],
    [['--variables', '{length: 7}'], 2, /is not a JSON object/],
    [['--variable', 'map=maze.txt'], 2, /is not NAME=@FILE/],
    [['--variable', 'mpa=@/dev/null'], 2, /The document has no variable \$mpa/],
    [['--variable', 'map=@-'], 2, /Only one .* can be standard input/],
    [['--variable', 'map=@missing.txt'], 1, /Cannot read missing.txt: there is no such file/],
  ])('refuses %j before it makes a history', async (args, status, message) => {
    const cwd = temporaryFolder();
    expect(await runCommand(['query', '-', ...args], { cwd, input: dialerCount() })).toEqual({
      status,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(existsSync(join(cwd, 'knightql.sqlite'))).toBe(false);
  });

  it('starts a history if there is none, and ends by itself after work on a thread', async () => {
    const cwd = temporaryFolder();
    const document = '{ dialerCount(length: 20000) { count } }';
    const { status, stdout, stderr } = await knightql(['query', document], { cwd });
    expect([status, JSON.parse(stdout).data.dialerCount.count.length > 7000, stderr]).toEqual([
      0,
      true,
      '',
    ]);
    expect((await runCommand(['verify'], { cwd })).stdout).toMatch(/^Intact: 1 record/);
  });
});
