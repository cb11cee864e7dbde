import { expect, it } from 'vitest';
import * as limits from '../../src/web/explorer/api/limits.js';
import { startSharedServer } from '../support/server.js';

const server = await startSharedServer();

const TRAPPED = `query ($traps: [SquareInput!]) {
  reachableCount(board: { size: 400 }, start: { name: "a1" }, maxMoves: 0, traps: $traps) { count }
}`;
const traps = (length: number) =>
  Array.from({ length }, (_, index) => ({ row: 1 + Math.floor(index / 400), col: index % 400 }));

it.each<[keyof typeof limits, (size: number) => [query: string, variables?: { traps: object }]]>([
  ['MAX_LISTED_LENGTH', (size) => [`{ dialerNumbers(length: ${size}, limit: 1) { total } }`]],
  ['MAX_LISTED_TRAPS', (size) => [TRAPPED, { traps: traps(size) }]],
  [
    'MAX_STAIRS_WITH_TRAPS',
    (size) => [`{ staircaseCount(stairs: ${size}, steps: [1], traps: [1]) { count } }`],
  ],
])("the explorer's %s is the server's", async (name, request) => {
  const limit = Number(limits[name]);
  expect(await server.ask(...request(limit))).not.toBeNull();
  expect(JSON.stringify(await server.refusal(...request(limit + 1))).replaceAll(',', '')).toContain(
    String(limit),
  );
});
