import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseTrapMap } from '../../src/notation/map/index.js';
import { makeSquareName } from '../../src/notation/square.js';
import { descend } from '../../src/web/explorer/board/model/descend.js';
import { parseSquare } from '../../src/web/explorer/board/model/square.js';
import { decodeTraps, encodeTraps } from '../../src/web/explorer/board/model/trap-code.js';
import { makeTrapMap, readMap } from '../../src/web/explorer/board/model/trap-map.js';
import { trapsAt, withTraps } from '../../src/web/explorer/board/model/traps.js';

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
        expect(parseSquare(makeSquareName(square)!)).toEqual(square);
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

  it('reads a path off a distance map', () => {
    const distances = [
      [0, 3, 2],
      [3, -1, 1],
      [2, 1, -1],
    ];
    expect(descend(distances, { row: 2, col: 0 })).toEqual([
      { row: 0, col: 0 },
      { row: 1, col: 2 },
      { row: 2, col: 0 },
    ]);
    expect(descend(distances, { row: 1, col: 1 })).toEqual([]);
  });
});
