import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseTrapMap } from '../../src/notation/map/index.js';
import { makeSquareName } from '../../src/notation/square.js';
import { boardName, parseBoard } from '../../src/web/explorer/board/model/board.js';
import { pathFromDistances } from '../../src/web/explorer/board/model/distances.js';
import { readPasted } from '../../src/web/explorer/board/model/paste.js';
import {
  KNIGHT,
  leapsText,
  parsePiece,
  pieceOf,
} from '../../src/web/explorer/board/model/piece.js';
import { moveEndpoint, placeEndpoint, resize } from '../../src/web/explorer/board/model/scene.js';
import { parseSquare } from '../../src/web/explorer/board/model/square.js';
import { decodeTraps, encodeTraps } from '../../src/web/explorer/board/model/trap-code.js';
import { makeTrapMap, readMap } from '../../src/web/explorer/board/model/trap-map.js';
import { NO_TRAPS, trapsAt, withTraps } from '../../src/web/explorer/board/model/traps.js';

const squares = (min: number, max: number) =>
  fc.record(
    { row: fc.integer({ min, max }), col: fc.integer({ min, max }) },
    { noNullPrototype: true },
  );

describe("the explorer's board", () => {
  it('carries any traps through a link', () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(squares(-3, 3), squares(-1e9, 1e9))), (list) => {
        const code = encodeTraps(trapsAt(list));
        expect(code).toMatch(/^[\w-]*$/);
        expect(decodeTraps(code)).toEqual(trapsAt(list));
      }),
    );
  });

  it('erases the last trap of a row, and leaves the original as it was', () => {
    const [kept, erased] = [
      { row: 1, col: 2 },
      { row: 2, col: 1 },
    ];
    const traps = trapsAt([kept, erased]);
    expect(withTraps(traps, [erased], false)).toEqual(trapsAt([kept]));
    expect(traps).toEqual(trapsAt([kept, erased]));
  });

  it('notices a link that was cut short', () => {
    const code = encodeTraps(trapsAt(Array.from({ length: 99 }, (_, row) => ({ row, col: row }))));
    expect(decodeTraps(code.slice(0, code.length / 2))).toBeUndefined();
  });

  it('names squares as the server does', () => {
    fc.assert(
      fc.property(squares(0, 1e6), (square) => {
        expect(parseSquare(makeSquareName(square)!, 'infinite')).toEqual(square);
      }),
    );
  });

  it.each(['..#\n#..', '\ufeff0,1\r\n\r\n1;0\r\n', ' x X\n.\t1 '])(
    'reads the map %j as the server does',
    (text) => {
      const map = readMap(text);
      expect('problem' in map ? map : makeTrapMap(map.board, map.traps)).toEqual(
        parseTrapMap(text).rows,
      );
    },
  );

  it.each(['..\n.', '.?', '0.0, 0.5'])('refuses the map %j as the server does', (text) => {
    const { problem } = readMap(text) as { problem: string };
    expect(() => parseTrapMap(text)).toThrow(problem.replace('The map ', ''));
  });

  it.each([
    ['8,8', '8x8'],
    ['6, 10', '6x10'],
    ['100,100', '100x100'],
    ['1000,1000', '1000x1000'],
    ['1,000', '1000x1000'],
    ['1,500', '1500x1500'],
    ['100,000', '100000x100000'],
    ['1,000,000', '1000000x1000000'],
    ['1,000 x 2,000', '1000x2000'],
    ['1,000, 2,000', '1000x2000'],
    ['1e9', '1000000000x1000000000'],
    ['10^9 x 2.5E3', '1000000000x2500'],
    ['1.5e0', undefined],
    ['9^999', undefined],
    ['8,8,8', undefined],
    ['8,0', undefined],
  ])('reads the size %j as %s', (text, name) => {
    const board = parseBoard(text);
    expect(board && boardName(board)).toBe(name);
  });

  it.each([
    ['1,500', { row: 1, col: 500 }],
    ['-3,0', { row: -3, col: 0 }],
    ['(4,000, 9,000)', { row: 4000, col: 9000 }],
    ['1,000', undefined],
  ])('reads the square %j as %j', (text, square) => {
    expect(parseSquare(text, 'infinite')).toEqual(square);
  });

  it.each([
    ['keeps ends that are free', 'b1 c2', '....\n....', 'b1 c2'],
    ['moves an end off a trap, and onto the map', 'b1 c7', '.#..\n....', 'a1 d2'],
    ['takes the marks first', 'b1 c2', 'E...\n...S', 'd2 a1'],
    ['does not keep an end under the other mark', 'b1 c2', '....\n..S.', 'c2 d2'],
    ['keeps the far corner in the far corner', 'a1 h8', '.........\n'.repeat(9), 'a1 i9'],
    ['keeps ends that are on pieces', 'g1 f3', '[FEN "4k3/8/8/8/8/5p2/8/4K1N1 w"]', 'g1 f3'],
  ])('%s when text is pasted', (_, before, text, after) => {
    const [start, end] = before.split(' ').map((name) => parseSquare(name, 'infinite')!);
    const pasted = readPasted(text, new Map());
    if ('problem' in pasted) throw new Error(pasted.problem);
    const board = { rows: 8, cols: 8 };
    const scene = pasted.edit({ board, start: start!, end: end!, traps: NO_TRAPS });
    expect([scene.start, scene.end].map(makeSquareName).join(' ')).toBe(after);
  });

  it.each([
    ['##\n##', 'The map has no free square to start on.'],
    ['a1 b2\nc3 d4', /but a list of squares\.$/],
    ['..\n.#\n\n#.\n..', /second board(?!.*as board)/],
    ['8/8/8', 'The FEN "8/8/8" has 3 ranks.'],
  ])('says why %j cannot be pasted', (text, problem) => {
    expect(readPasted(text, new Map())).toEqual({ problem: expect.stringMatching(problem) });
  });

  it('erases the trap under an endpoint, however it gets there', () => {
    const [start, trap, end] = [0, 3, 7].map((at) => ({ row: at, col: at }));
    const scene = {
      board: { rows: 8, cols: 8 },
      start: start!,
      end: end!,
      traps: trapsAt([trap!]),
    };
    for (const edited of [
      placeEndpoint(scene, 'start', trap!),
      moveEndpoint(scene, 'end', trap!),
      resize(scene, { rows: 4, cols: 4 }),
    ]) {
      expect(edited.traps).toEqual(NO_TRAPS);
    }
  });

  it('reads a path off a distance map', () => {
    const distances = [
      [0, 3, 2],
      [3, -1, 1],
      [2, 1, -1],
    ];
    expect(pathFromDistances(distances, { row: 2, col: 0 }, KNIGHT)).toEqual([
      { row: 0, col: 0 },
      { row: 1, col: 2 },
      { row: 2, col: 0 },
    ]);
    expect(pathFromDistances(distances, { row: 1, col: 1 }, KNIGHT)).toEqual([]);
    expect(pathFromDistances([[0, 1]], { row: 0, col: 1 }, parsePiece('>0,1')!)).toHaveLength(2);
  });

  it('writes any piece as text that gives it back', () => {
    const moves = fc.array(
      squares(-3, 3)
        .filter(({ row, col }) => row !== 0 || col !== 0)
        .map(({ row, col }) => ({ rows: row, cols: col })),
    );
    fc.assert(
      fc.property(moves, moves, (leaps, oneWay) => {
        const piece = pieceOf({ leaps, oneWay });
        expect(parsePiece(leapsText(piece)) ?? []).toEqual(piece);
      }),
    );
  });

  it.each([
    ['(5, 1)', '1,5'],
    ['1 by 3; 2x2', '1,3 2,2'],
    ['Camel', '1,3'],
    ['0,0', undefined],
    ['1,2,3', undefined],
    ['1,9999999999', undefined],
  ])('reads the leap %j as %s', (text, leaps) => {
    const piece = parsePiece(text);
    expect(piece && leapsText(piece)).toBe(leaps);
  });
});
