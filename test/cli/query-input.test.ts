import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCommand } from '../support/command.js';
import { temporaryFolder } from '../support/database.js';
import { fileOf } from '../support/fixtures.js';

const DOCUMENT = `query ($map: [String!]) {
  shortestPath(trapMap: $map, legend: { traps: "█" }) { moves }
}`;
const MAP = 'S.█\r\n..E\r\n';
const TWO = 'query A($n: Int!) { dialerCount(length: $n) { count } } query B { __typename }';

async function query(...args: string[]) {
  const cwd = temporaryFolder();
  const result = await runCommand(['query', ...args], { cwd });
  return { ...result, hasHistory: existsSync(join(cwd, 'knightql.sqlite')) };
}

const withMap = (bytes: Uint8Array) => query(DOCUMENT, '--variable', `map=@${fileOf(bytes)}`);

describe('a file that knightql query reads', () => {
  it.each([
    ['UTF-8', Buffer.from(MAP)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${MAP}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${MAP}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${MAP}`, 'utf16le').swap16()],
  ])('may be %s', async (_, bytes) => {
    expect((await withMap(bytes)).stdout).toBe('{"data":{"shortestPath":{"moves":1}}}\n');
  });

  it.each([
    ['code page 437', Buffer.from('S.\xdb\r\n..E\r\n', 'latin1')],
    ['one bad byte', Buffer.from([0xdb])],
    ['UTF-8 that is cut short', Buffer.from('S..\n.E█').subarray(0, -1)],
    ['UTF-16 that is cut short', Buffer.from(`\ufeff${MAP}`, 'utf16le').subarray(0, -1)],
  ])('is refused if it is %s', async (_, bytes) => {
    expect(await withMap(bytes)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/Cannot read .+: it is wrongly encoded; save it as UTF-8\./),
      hasHistory: false,
    });
  });

  it.each([
    ['trapMap is wrongly encoded', Buffer.from('S..\n..E\n', 'utf16le')],
    ['trapMap is blank', Buffer.from('')],
  ])('is refused by the field if %s', async (message, bytes) => {
    expect(await withMap(bytes)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(message),
    });
  });
});

describe('a variable of knightql query', () => {
  it.each([
    [[DOCUMENT, '--variables', '{"mpa": ["S.E"]}'], 'The document has no variable $mpa.'],
    [['{ __typename } # $map', '--variables', '{"map": null}'], 'has no variable $map.'],
    [['{ __typename } # $map', '--variable', 'map=@-'], 'has no variable $map.'],
    [[TWO, '--operation-name', 'B', '--variables', '{"n": 1}'], 'operation B has no variable $n.'],
  ])('is refused if the operation does not declare it (%#)', async (args, message) => {
    expect(await query(...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
      hasHistory: false,
    });
  });

  it.each([
    [[TWO, '--operation-name', 'A'], 0, '"count":"10"'],
    [['query ($ n: Int!) { dialerCount(length: $ n) { count } }'], 0, '"count":"10"'],
    [['query ($n: Int!) {'], 1, 'GRAPHQL_PARSE_FAILED'],
    [[TWO], 1, 'OPERATION_RESOLUTION_FAILURE'],
  ])('is otherwise left to the server (%#)', async (args, status, text) => {
    expect(await query(...args, '--variables', '{"n": 1}')).toMatchObject({
      status,
      stdout: expect.stringContaining(text),
    });
  });
});
