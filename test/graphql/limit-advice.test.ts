import { describe, expect, it } from 'vitest';
import { at, shortestPath } from '../support/operations.js';
import { startSharedServer } from '../support/server.js';

const { ask, refusal } = await startSharedServer({ timeoutMs: 170_000 });

const square = (row: number, col: number): string => `{ row: ${row}, col: ${col} }`;
const row = (count: number, index: number): string =>
  `[${Array.from({ length: count }, (_, col) => square(index, col)).join()}]`;
const ends = (far: number): string => `start: ${square(0, 0)}, end: ${square(far, far)}`;

const INFINITE = 'board: { infinite: true }';
const ONE_WAY = 'piece: { oneWay: [{ rows: 1, cols: 2 }, { rows: 2, cols: 1 }] }';
const route = (stops: number, rest: string): string =>
  `shortestRoute(start: ${square(0, 0)}, stops: ${row(stops, 1)}, ${rest})`;

async function messageOf(document: string, variables?: object): Promise<string> {
  const { code, message } = await refusal(document, variables);
  expect(code).toBe('LIMIT_EXCEEDED');
  return message;
}

describe('a refusal for a limit', () => {
  it.each([
    [
      /all eight directions\. Give a smaller board, and squares that lie on it\.$/,
      `pathCount(${INFINITE}, ${ONE_WAY}, ${ends(999_999)})`,
      `pathCount(board: { size: 100 }, ${ONE_WAY}, ${ends(99)})`,
    ],
    [
      /Leave strategy out to go further\.$/,
      'dialerCount(length: 17, strategy: BACKTRACK)',
      'dialerCount(length: 17)',
    ],
    [
      /Leave strategy out and give a modulus to go further\.$/,
      'dialerCount(length: 10000001, strategy: BACKTRACK)',
      'dialerCount(length: 10000001, modulus: 7)',
    ],
    [
      /With a modulus it may be any Int\.$/,
      'staircaseCount(stairs: 2000000000, steps: [1, 2])',
      'staircaseCount(stairs: 2000000000, steps: [1, 2], modulus: 7)',
    ],
    [
      /A modulus of up to 14 digits allows more\.$/,
      `pathCount(${ends(7)}, moves: 2000000000)`,
      `pathCount(${ends(7)}, moves: 2000000000, modulus: "99999999999999")`,
    ],
    [
      /With inOrder: true it may list 1,000\.$/,
      route(19, 'board: { size: 20 }'),
      route(19, 'board: { size: 20 }, inOrder: true'),
    ],
    [
      /Give fewer squares, or fewer traps\.$/,
      route(18, `${INFINITE}, traps: ${row(300, 50)}`),
      route(18, `${INFINITE}, traps: ${row(3, 50)}`),
    ],
  ])('gives advice that works: %s', async (advice, refused, followed) => {
    expect(await messageOf(`{ ${refused} { summary } }`)).toMatch(advice);
    await ask(`{ ${followed} { summary } }`);
  });

  it.each([
    [/modulus/, `pathCount(${INFINITE}, ${ends(3)}, moves: 5000)`],
    [/modulus/, `pathCount(${INFINITE}, ${ONE_WAY}, ${ends(999_999)}, moves: 666666)`],
    [/inOrder/, route(1001, 'board: { size: 1001 }')],
    [/inOrder/, route(19, `${INFINITE}, traps: ${row(600, 50)}`)],
  ])('does not advise %s where that is refused too (%#)', async (advice, field) => {
    expect(await messageOf(`{ ${field} { summary } }`)).not.toMatch(advice);
  });

  it.each([
    [{ size: 2048 }, /lists 100,001\. Give more as a trapMap\.$/],
    [{ size: 2049 }, /at most 100,000 squares, but lists 100,001\.$/],
    [{ infinite: true }, /at most 10,000 squares on a board of over .* lists 100,001\.$/],
  ])('advises a map for many traps only if %j can have one', async (board, message) => {
    const traps = Array.from({ length: 100_001 }, (_, i) => at(9 + (i % 400), Math.floor(i / 400)));
    const variables = { board, traps, start: at(0, 0), end: at(1, 2) };
    expect(await messageOf(shortestPath(), variables)).toMatch(message);
  });

  it.each([
    [100_000, /pathCount can still count them\.$/, ''],
    [1_000_000, /pathCount with a modulus has no such limit\.$/, 'modulus: 7'],
  ])('sends the paths along %d columns to a count that works', async (cols, advice, modulus) => {
    const args = `board: { rows: 4, cols: ${cols} }, start: ${square(0, 0)}, end: ${square(0, cols - 1)}`;
    expect(await messageOf(`{ allShortestPaths(${args}) { summary } }`)).toMatch(advice);
    await ask(`{ pathCount(${args}, ${modulus}) { summary } }`);
  });
});
