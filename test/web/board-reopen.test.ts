import { describe, expect, it } from 'vitest';
import { parseBoardLink } from '../../src/web/explorer/board/model/link.js';
import { KNIGHT } from '../../src/web/explorer/board/model/piece.js';
import { recordedBoard } from '../../src/web/explorer/board/model/record.js';
import { terrainVariables } from '../../src/web/explorer/board/model/variables.js';
import { linkToQuestion } from '../../src/web/explorer/records/reopen.js';

const board = { rows: 2, cols: 3 };
const start = { row: 0, col: 0 };
const endpoints = { board, start, end: { row: 1, col: 2 } };

describe('reopening a record on the board', () => {
  it('keeps a trap that is under the end', () => {
    const input = { ...endpoints, traps: [endpoints.end] };
    const { link } = linkToQuestion(input, recordedBoard('SHORTEST_PATH', input))!;
    const { scene } = parseBoardLink(link.split('?')[1]!);
    const terrain = terrainVariables(scene.board, scene.traps, KNIGHT);
    expect({ ...terrain, start: scene.start, end: scene.end }).toEqual(input);
  });

  it.each([
    ['PATH_COUNT', { ...endpoints, moves: 3 }],
    ['PATH_COUNT', { ...endpoints, modulus: '7' }],
    ['SHORTEST_PATH', { ...endpoints, board: { ...board, size: 8 } }],
  ] as const)('offers no link where it would ask another question: %s %#', (kind, input) => {
    expect(linkToQuestion(input, recordedBoard(kind, input))).toBeUndefined();
  });
});
