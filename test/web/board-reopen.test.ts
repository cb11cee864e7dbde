import { describe, expect, it } from 'vitest';
import { parseBoardLink } from '../../src/web/explorer/board/model/link.js';
import { terrainVariables } from '../../src/web/explorer/board/model/variables.js';
import { BOARD_OPENERS } from '../../src/web/explorer/board/reopen.js';

const board = { rows: 2, cols: 3 };
const start = { row: 0, col: 0 };
const ends = { board, start, end: { row: 1, col: 2 } };

describe('reopening a record on the board', () => {
  it('keeps a trap that is under the end', () => {
    const input = { ...ends, traps: [ends.end] };
    const { link } = BOARD_OPENERS.SHORTEST_PATH!(input)!;
    const { scene } = parseBoardLink(link.split('?')[1]!);
    const terrain = terrainVariables(scene.board, scene.traps);
    expect({ ...terrain, start: scene.start, end: scene.end }).toEqual(input);
  });

  it.each([
    ['PATH_COUNT', { ...ends, moves: 3 }],
    ['PATH_COUNT', { ...ends, modulus: '7' }],
    ['SHORTEST_PATH', { ...ends, board: { ...board, size: 8 } }],
    ['CHECK_PATH', { ...ends, path: [ends.end] }],
  ] as const)('offers no link where it would ask another question: %s %#', (kind, input) => {
    expect(BOARD_OPENERS[kind]!(input)).toBeUndefined();
  });
});
