import { describe, expect, it } from 'vitest';
import { decodePath } from '../../../src/solver/board/counting/index.js';
import { isLegalPath, type Square } from '../../../src/solver/board/index.js';
import { quadtreeEngine } from '../../../src/solver/board/quadtree/engine.js';
import { at } from '../../support/operations.js';
import { bfsDistances, countWithin, freeSquareTest } from '../../support/oracles/bfs.js';
import { randomSquare, scatteredPuzzle, seededRandom } from '../../support/oracles/boards.js';
import { findPathFault, walkRuns } from '../../support/oracles/path-checker.js';
import {
  countWalks,
  leaper,
  movesBetween,
  nextSquares,
  permutations,
  randomLeaper,
} from '../../support/oracles/pieces.js';
import { answer, puzzles } from './puzzles.js';

describe('any piece on a finite board', () => {
  it('has the distances, reach and paths of a reference search', () => {
    let paths = 0;
    for (const { random, terrain, start, end } of puzzles(400, 14)) {
      const distances = bfsDistances(terrain, start);
      expect(answer('DISTANCE_MAP', { ...terrain, start }).distances).toEqual(distances);
      const maxMoves = random(8);
      expect(answer('REACHABLE_COUNT', { ...terrain, start, maxMoves }).count).toBe(
        String(countWithin(distances, maxMoves)),
      );
      const path = answer('SHORTEST_PATH', { ...terrain, start, end });
      expect(path.moves).toBe(distances[end.row]![end.col]);
      if (path.moves <= 0) continue;
      paths++;
      expect(findPathFault(terrain, walkRuns(path), start, end)).toBeUndefined();
      expect(walkRuns(path)).toHaveLength(path.moves + 1);
    }
    expect(paths).toBeGreaterThan(80);
  });

  it('counts and lists its shortest paths, in order', () => {
    for (const { terrain, start, end } of puzzles(300, 10)) {
      const moves = movesBetween(terrain, start, end);
      const count = String(moves < 0 ? 0 : countWalks(terrain, moves, start, end));
      expect(answer('PATH_COUNT', { ...terrain, start, end })).toEqual({ count, moves });

      const page = answer('ALL_SHORTEST_PATHS', { ...terrain, start, end, limit: 20 });
      const listed: Square[][] = page.paths.map((path: string) =>
        decodePath(start, path, page.steps),
      );
      const keys = listed.map((path) => path.map(({ row, col }) => `${row}${col}`).join());
      expect([page.total, keys]).toEqual([count, [...new Set(keys)].sort()]);
      expect(listed).toHaveLength(Math.min(20, Number(count)));
      for (const path of listed) {
        expect([path.length - 1, findPathFault(terrain, path, start, end)]).toEqual([
          moves,
          undefined,
        ]);
      }
    }
  });

  it('counts its paths of an exact length, with either end open', () => {
    for (const { random, terrain, ...ends } of puzzles(200, 7, 3)) {
      const [start, end] = [ends.start, ends.end].map((end) => (random(3) ? end : undefined));
      const moves = random(30);
      const count = countWalks(terrain, moves, start, end);
      for (const modulus of [undefined, 2n ** 46n, 2n ** 49n - 1n]) {
        expect(
          answer('PATH_COUNT', { ...terrain, start, end, moves, modulus: modulus?.toString() })
            .count,
        ).toBe(String(modulus ? count % modulus : count));
      }
    }
  });

  it('counts any number of moves under a modulus, though they are one-way', () => {
    // The piece goes round a ring of three squares.
    const ring = {
      board: { rows: 1, cols: 3 },
      piece: {
        oneWay: [
          { rows: 0, cols: 1 },
          { rows: 0, cols: -2 },
        ],
      },
    };
    const counts = [0, 1, 2].map(
      (col) =>
        answer('PATH_COUNT', {
          ...ring,
          start: at(0, 0),
          end: at(0, col),
          moves: 1e9,
          modulus: '7',
        }).count,
    );
    expect(counts).toEqual(['0', '1', '0']);
  });
});

describe('any piece on a huge board', () => {
  it('is where the quadtree agrees with the square-by-square search', () => {
    for (const [seed, { random, start, end, ...puzzle }] of puzzles(150, 90, 8).entries()) {
      const { board, piece } = puzzle.terrain;
      const traps = scatteredPuzzle(random, board, random(3) * 10).asList.traps?.filter(
        (trap) => ![start, end].some(({ row, col }) => row === trap.row && col === trap.col),
      );
      const terrain = { board, piece, traps: traps ?? [] };
      const distances = bfsDistances(terrain, start);
      for (const maxMoves of [random(12), 1e9]) {
        expect(quadtreeEngine(terrain).reachableCount(start, maxMoves)).toBe(
          countWithin(distances, maxMoves),
        );
      }
      if (seed % 2 === 1) continue;
      const path = quadtreeEngine(terrain).shortestPath(start, end);
      expect(path?.moves ?? -1).toBe(distances[end.row]![end.col]);
      if (path) expect(findPathFault(terrain, walkRuns(path), start, end)).toBeUndefined();
    }
  });

  it('gives on the infinite board what a wide finite one does', () => {
    const shift = ({ row, col }: Square) => at(row + 60, col + 60);
    for (let seed = 0; seed < 40; seed++) {
      const random = seededRandom(seed);
      const near = () => randomSquare(random, { rows: 9, cols: 9 });
      const [piece, start, end, stop] = [randomLeaper(random, 3), at(-1, -1), near(), near()];
      const traps = Array.from({ length: 25 }, near);
      const infinite = { board: { infinite: true }, piece, traps, start, end };
      const wide = {
        board: { size: 130 },
        piece,
        traps: traps.map(shift),
        start: shift(start),
        end: shift(end),
      };
      expect(answer('PATH_COUNT', infinite)).toEqual(answer('PATH_COUNT', wide));
      expect(answer('PATH_COUNT', { ...infinite, moves: 6 })).toEqual(
        answer('PATH_COUNT', { ...wide, moves: 6 }),
      );
      expect(answer('SHORTEST_ROUTE', { ...infinite, stops: [stop, start] }).moves).toBe(
        answer('SHORTEST_ROUTE', { ...wide, stops: [stop, start].map(shift) }).moves,
      );
      const verdict = answer('CHECK_PATH', infinite);
      expect({ ...verdict, bestNext: verdict.bestNext.map(shift) }).toEqual(
        answer('CHECK_PATH', wide),
      );
    }
  });

  it.each([
    ['king', leaper([0, 1], [1, 1]), { infinite: true }, at(-1e9, 7), 1e9],
    ['wazir', leaper([0, 1]), { infinite: true }, at(1e9, -1e9), 2e9],
    ['camel', leaper([1, 3]), { infinite: true }, at(0, 6e8), 2e8],
    ['camel, to the other colour', leaper([1, 3]), { infinite: true }, at(1e9, 1), -1],
    ['(2,4) leaper, to an odd square', leaper([2, 4]), { infinite: true }, at(1e9, 2e8 + 1), -1],
    ['(0,3) leaper', leaper([0, 3]), { infinite: true }, at(3e8, -9e8), 4e8],
    ['zebra, along three rows', leaper([2, 3]), { rows: 3, cols: 1e9 }, at(0, 6e8), 2e8],
    ['giraffe, along five rows', leaper([1, 4]), { rows: 5, cols: 1e9 }, at(0, 8e8), 2e8],
  ])('knows the far distances of the %s', (_, piece, board: any, end, moves) => {
    const path = answer('SHORTEST_PATH', { board, piece, start: at(0, 0), end });
    expect(path.moves).toBe(moves);
    if (moves > 0)
      expect([isLegalPath({ board, piece }, path, end), path.runs.length < 10]).toEqual([
        true,
        true,
      ]);
  });

  it("counts a king's billion moves as a square, less its traps", () => {
    const question = { board: { infinite: true }, start: at(0, 0), piece: leaper([0, 1], [1, 1]) };
    expect(answer('REACHABLE_COUNT', { ...question, traps: [at(5, 0)], maxMoves: 1e9 }).count).toBe(
      String((2n * 10n ** 9n + 1n) ** 2n - 1n),
    );
  });
});

describe('a route', () => {
  it('is as short as the best of every order, and visits its stops in the order that it gives', () => {
    let routes = 0;
    for (const { random, terrain, start, ...puzzle } of puzzles(400, 9, 2)) {
      const stops = Array.from({ length: random(6) }, () => randomSquare(random, terrain.board));
      const end = [undefined, start, puzzle.end][random(3)];
      const from = new Map([start, ...stops].map((place) => [place, bfsDistances(terrain, place)]));
      const lengthOf = (order: Square[]) =>
        [...order, ...(end ? [end] : [])].reduce((sum, to, index) => {
          const moves = from.get(order[index - 1] ?? start)![to.row]![to.col]!;
          return sum + (moves < 0 ? Infinity : moves);
        }, 0);

      for (const inOrder of [true, false]) {
        const fewest = Math.min(...(inOrder ? [stops] : [...permutations(stops)]).map(lengthOf));
        const route = answer('SHORTEST_ROUTE', { ...terrain, start, stops, end, inOrder });
        expect(route.moves).toBe(fewest === Infinity ? -1 : fewest);
        if (route.moves < 0) continue;
        routes++;
        const squares = walkRuns(route);
        expect(
          findPathFault(terrain, squares, start, end ?? route.stops.at(-1) ?? start),
        ).toBeUndefined();
        const names = (list: Square[]) => list.map(({ row, col }) => `(${row},${col})`);
        expect(inOrder ? names(route.stops) : names(route.stops).sort()).toEqual(
          inOrder ? names(stops) : [...new Set(names(stops))].sort(),
        );
        let position = 0;
        for (const stop of names(route.stops))
          position = names(squares).indexOf(stop, position < 0 ? Infinity : position);
        expect([position >= 0, squares.length - 1]).toEqual([true, fewest]);
      }
    }
    expect(routes).toBeGreaterThan(150);
  });
});

describe('a verdict', () => {
  it('follows from a reference search from each square of the path', () => {
    const seen = new Set<string>();
    for (const { random, terrain, start, end } of puzzles(500, 9, 2)) {
      const left = (square: Square) =>
        freeSquareTest(terrain)(end) ? movesBetween(terrain, square, end) : -1;
      const nearer = (square: Square) =>
        nextSquares(terrain, square).filter(
          (next) => left(next) >= 0 && left(next) === left(square) - 1,
        );
      const path = [start];
      for (let moves = random(6); moves > 0; moves--) {
        const choices = (random(3) ? nearer : nextSquares.bind(null, terrain))(path.at(-1)!);
        if (choices.length > 0) path.push(choices[random(choices.length)]!);
      }
      const last = path.at(-1)!;
      const stray = at(random(13) - 2, random(13) - 2);
      const isStray =
        random(3) === 0 && findPathFault(terrain, [last, stray], last, stray) !== undefined;
      const wasted = path.findIndex(
        (square, i) => i > 0 && (left(square) < 0 || left(square) !== left(path[i - 1]!) - 1),
      );

      const verdict = answer('CHECK_PATH', {
        ...terrain,
        end,
        path: isStray ? [...path, stray, start] : path,
      });
      expect(verdict).toEqual({
        legal: !isStray,
        optimal: !isStray && left(last) === 0 && path.length - 1 === left(start),
        fewestMoves: left(start),
        firstIllegalMove: isStray ? path.length : null,
        firstWastedMove: wasted < 0 || left(start) < 0 ? null : wasted,
        movesLeft: left(last),
        bestNext: nearer(last),
      });
      seen.add([verdict.legal, verdict.optimal, verdict.firstWastedMove !== null].join());
    }
    expect(seen.size).toBe(5);
  });
});
