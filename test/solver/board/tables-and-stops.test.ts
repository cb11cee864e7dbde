import { describe, expect, it } from 'vitest';
import type { FiniteTerrain, Square } from '../../../src/solver/board/index.js';
import { at } from '../../support/operations.js';
import { bfsDistances, freeSquareTest, stepsOf } from '../../support/oracles/bfs.js';
import { allSquares, randomSquare, seededRandom } from '../../support/oracles/boards.js';
import {
  countWalks,
  leaper,
  nextSquares,
  pieceOf,
  randomLeaper,
} from '../../support/oracles/pieces.js';
import { answer, puzzles } from './puzzles.js';

const isSame = (a: Square, b: Square) => a.row === b.row && a.col === b.col;

function referenceTable(terrain: FiniteTerrain, from: Square[], to: Square[]) {
  return from.map((start) => {
    const distances = bfsDistances(terrain, start);
    return to.map(({ row, col }) => distances[row]![col]);
  });
}

describe('a table of distances', () => {
  it('is that of a reference search from each start, whichever side is shorter', () => {
    for (const { random, terrain, start } of puzzles(400, 12, 3)) {
      const some = () =>
        Array.from({ length: 1 + random(7) }, () => randomSquare(random, terrain.board));
      const [from, to] = [[start, ...some().filter(freeSquareTest(terrain))], some()];
      expect(answer('DISTANCE_TABLE', { ...terrain, from, to }).distances).toEqual(
        referenceTable(terrain, from, to),
      );
    }
  });

  it('is on the infinite board what it is on a wide finite one, pockets included', () => {
    const shift = ({ row, col }: Square) => at(row + 50, col + 50);
    const patch = allSquares({ rows: 12, cols: 12 });
    let cutOff = 0;
    for (let seed = 0; seed < 30; seed++) {
      const random = seededRandom(seed);
      const piece = [undefined, leaper([0, 1]), randomLeaper(random, 2)][seed % 3];
      const traps = patch.filter(() => random(100) < (seed < 3 ? 0 : 70));
      const from = patch
        .filter((square) => !traps.includes(square) && random(10) === 0)
        .concat(at(-1, -1));
      const wide = { board: { rows: 112, cols: 112 }, piece, traps: traps.map(shift) };
      const expected = referenceTable(wide, from.map(shift), patch.map(shift));
      const question = { board: { infinite: true }, piece, traps, from, to: patch };
      expect(answer('DISTANCE_TABLE', question).distances).toEqual(expected);
      cutOff += expected.at(-1)!.filter((moves) => moves === -1).length - traps.length;
    }
    expect(cutOff).toBeGreaterThan(200);
  });

  it('reaches a far square that is listed after a hundred that are walled in', () => {
    const walled = Array.from({ length: 100 }, (_, index) => at(5, 4 * index));
    const traps = walled.flatMap(({ row, col }) => [
      at(row - 1, col),
      at(row + 1, col),
      at(row, col - 1),
      at(row, col + 1),
    ]);
    const question = { board: { infinite: true }, piece: leaper([0, 1]), traps };
    const { distances } = answer('DISTANCE_TABLE', {
      ...question,
      from: [at(0, 0)],
      to: [...walled, at(-1e6, 0)],
    });
    expect(distances).toEqual([[...walled.map(() => -1), 1e6]]);
  });
});

describe('a verdict on a route', () => {
  it('follows from a reference search of squares and the stops that are left', () => {
    const seen = new Set<string>();
    for (const { random, terrain, start, ...puzzle } of puzzles(500, 7, 2)) {
      const stops = Array.from({ length: 1 + random(4) }, () =>
        random(8) ? randomSquare(random, terrain.board) : start,
      );
      const [end, inOrder] = [[undefined, start, puzzle.end][random(3)], random(2) === 0];

      type State = { square: Square; left: Square[] };
      const land = (left: Square[], square: Square): State => {
        if (!inOrder) return { square, left: left.filter((stop) => !isSame(stop, square)) };
        return left[0] && isSame(left[0], square) ? land(left.slice(1), square) : { square, left };
      };
      const after = ({ square, left }: State) =>
        nextSquares(terrain, square).map((next) => land(left, next));
      const movesLeft = (first: State) => {
        const depths = new Map([[JSON.stringify(first), 0]]);
        for (const [text, depth] of depths) {
          const state: State = JSON.parse(text);
          if (state.left.length === 0 && (!end || isSame(state.square, end))) return depth;
          for (const next of after(state).map((it) => JSON.stringify(it)))
            if (!depths.has(next)) depths.set(next, depth + 1);
        }
        return -1;
      };
      const best = (state: State) => {
        const left = movesLeft(state);
        return left > 0 ? after(state).filter((next) => movesLeft(next) === left - 1) : [];
      };

      const states = [land(stops, start)];
      for (let moves = random(9); moves > 0; moves--) {
        const choices = (random(5) ? best : after)(states.at(-1)!);
        if (choices.length > 0) states.push(choices[random(choices.length)]!);
      }
      const lefts = states.map(movesLeft);
      const wasted = lefts.findIndex(
        (left, move) => move > 0 && (left < 0 || left !== lefts[move - 1]! - 1),
      );
      const isStray = random(5) === 0;
      const path = [
        ...states.map(({ square }) => square),
        ...(isStray ? [at(-9, -9), ...stops] : []),
      ];

      const verdict = answer('CHECK_PATH', { ...terrain, path, stops, inOrder, end });
      expect(verdict).toEqual({
        legal: !isStray,
        optimal: !isStray && lefts.at(-1) === 0 && states.length - 1 === lefts[0],
        fewestMoves: lefts[0],
        firstIllegalMove: isStray ? states.length : null,
        firstWastedMove: wasted < 0 || lefts[0]! < 0 ? null : wasted,
        movesLeft: lefts.at(-1),
        bestNext: best(states.at(-1)!).map(({ square }) => square),
      });
      seen.add([inOrder, !end, verdict.optimal, verdict.firstWastedMove !== null].join());
    }
    expect(seen.size).toBe(12);
  });

  it('is on the infinite board what it is on a wide finite one', () => {
    const shift = ({ row, col }: Square) => at(row + 60, col + 60);
    for (let seed = 0; seed < 20; seed++) {
      const random = seededRandom(seed);
      const near = () => randomSquare(random, { rows: 9, cols: 9 });
      const [traps, stops] = [Array.from({ length: 12 }, near), [near(), near(), near()]];
      const [path, inOrder] = [[at(-1, -1), at(-2, 1)], seed % 2 === 0];
      const verdict = answer('CHECK_PATH', {
        board: { infinite: true },
        traps,
        stops,
        path,
        inOrder,
      });
      const moved = { traps: traps.map(shift), stops: stops.map(shift), path: path.map(shift) };
      expect({ ...verdict, bestNext: verdict.bestNext.map(shift) }).toEqual(
        answer('CHECK_PATH', { board: { size: 130 }, ...moved, inOrder }),
      );
    }
  });
});

describe('a move that stays', () => {
  const staying = (terrain: object) =>
    pieceOf(
      [[0, 0], ...stepsOf(terrain as FiniteTerrain)].map(([rows, cols]) => ({
        rows: rows!,
        cols: cols!,
      })),
    );

  it('changes no distance, and no shortest path', () => {
    for (const [seed, { terrain, start, end }] of puzzles(200, 10, 3).entries()) {
      const isHuge = seed % 10 === 0 || seed % 10 === 4;
      const board = isHuge
        ? { board: { infinite: true }, piece: terrain.piece, traps: [at(-2, 1)] }
        : terrain;
      const question = {
        ...board,
        start,
        end,
        maxMoves: 3,
        from: [start],
        to: [end],
        stops: [end, at(0, 0)],
      };
      for (const [kind, field] of [
        ['SHORTEST_PATH', 'moves'],
        ['SHORTEST_ROUTE', 'moves'],
        ['REACHABLE_COUNT', 'count'],
        ['PATH_COUNT', 'count'],
        ['ALL_SHORTEST_PATHS', 'total'],
        ['DISTANCE_TABLE', 'distances'],
      ] as const) {
        expect(answer(kind, { ...question, piece: staying(terrain) })[field], kind).toEqual(
          answer(kind, question)[field],
        );
      }
    }
  });

  it('counts in paths of an exact length', () => {
    for (const { random, start, end, ...puzzle } of puzzles(100, 6, 2)) {
      const terrain = { ...puzzle.terrain, piece: staying(puzzle.terrain) };
      const moves = random(25);
      expect(answer('PATH_COUNT', { ...terrain, start, end, moves }).count).toBe(
        String(countWalks(terrain, moves, start, end)),
      );
    }
  });

  it('counts in any number of moves under a modulus', () => {
    // On two squares, each move but the last is a free choice, and 2 has order 3 modulo 7.
    const question = {
      board: { rows: 1, cols: 2 },
      piece: leaper([0, 0], [0, 1]),
      start: at(0, 0),
      end: at(0, 1),
    };
    expect(answer('PATH_COUNT', { ...question, moves: 3e8 + 3, modulus: '7' }).count).toBe('4');
  });

  it('is legal and wasted, but illegal for a piece that lacks it', () => {
    const question = { path: [at(0, 0), at(0, 0)], end: at(2, 1) };
    expect(answer('CHECK_PATH', { ...question, piece: staying({}) })).toMatchObject({
      legal: true,
      firstWastedMove: 1,
      bestNext: [at(2, 1)],
    });
    expect(answer('CHECK_PATH', question).firstIllegalMove).toBe(1);
  });
});
