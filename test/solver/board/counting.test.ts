import { describe, expect, it } from 'vitest';
import {
  countPathsOnOpenBoard,
  countShortestPaths,
  countWalksByLayers,
  estimateDigits,
  countWalksByRecurrence,
  listShortestPaths,
  pathGraph,
  decodePath,
  wholeBoard,
  windowAround,
} from '../../../src/solver/board/counting/index.js';
import { shortestPath, type Terrain } from '../../../src/solver/board/index.js';
import { at } from '../../support/operations.js';
import { bfsDistances, freeSquareTest } from '../../support/oracles/bfs.js';
import {
  allSquares,
  mazePuzzle,
  scatteredPuzzle,
  seededRandom,
} from '../../support/oracles/boards.js';
import { countWalks, enumeratePaths } from '../../support/oracles/counting.js';

const INFINITE = { infinite: true } as const;
/** Several moduli lie around 2^49, above which a count needs a second digit in the solver. */
const MODULI = [1n, 6n, 1_000_000_007n, 2n ** 49n - 1n, 2n ** 49n, 2n ** 49n + 1n, 10n ** 40n];

function* puzzles(seed: number, count: number, longestSide: number) {
  const random = seededRandom(seed);
  for (let i = 0; i < count; i++) {
    const board = { rows: 1 + random(longestSide), cols: 1 + random(longestSide) };
    const puzzle = scatteredPuzzle(random, board, random(4) * 10);
    yield { ...puzzle, terrain: i % 2 ? puzzle.asList : puzzle.asMap, random };
  }
}

describe('shortest paths', () => {
  it('are counted and listed as enumeration finds them, from any offset', () => {
    let listed = 0;
    for (const { terrain, start, end, random } of puzzles(1, 400, 9)) {
      const moves = bfsDistances(terrain, start)[end.row]![end.col]!;
      const graph = pathGraph(terrain, wholeBoard(terrain.board), start, end);
      expect(graph?.moves ?? -1).toBe(moves);
      if (graph === undefined || moves > 8) continue;

      const expected = enumeratePaths(terrain, start, end, moves);
      expect(countShortestPaths(graph)).toBe(BigInt(expected.length));
      expect(countShortestPaths(graph, 6n)).toBe(BigInt(expected.length % 6));
      const [first, limit] = [random(expected.length + 2), 1 + random(9)];
      const pages = [];
      for (let offset = first; offset <= expected.length + limit; offset += limit) {
        const { total, items } = listShortestPaths(graph, BigInt(offset), limit);
        expect(total).toBe(BigInt(expected.length));
        pages.push(...items.map((path) => decodePath(start, path)));
      }
      expect(pages).toEqual(expected.slice(first));
      listed += pages.length;
    }
    expect(listed).toBeGreaterThan(200);
  });

  it('are counted through a maze, and along a tall and narrow board', () => {
    const tall = { board: { rows: 200, cols: 4 } };
    const { asMap: maze, end } = mazePuzzle({ rows: 23, cols: 40 });
    for (const [terrain, to] of [
      [maze, end],
      [tall, at(199, 2)],
    ] as const) {
      const graph = pathGraph(terrain, wholeBoard(terrain.board), at(0, 0), to)!;
      expect(countShortestPaths(graph)).toBe(countWalks(terrain, [at(0, 0)], to, graph.moves));
      expect(estimateDigits(graph)).toBe(String(countShortestPaths(graph)).length);
    }
  });

  it('lose nothing to the window that is cut from the infinite board', () => {
    for (const { asList, start, end } of puzzles(2, 150, 12)) {
      const terrain: Terrain = { board: INFINITE, traps: asList.traps };
      const path = shortestPath(terrain, start, end);
      if (path === null) continue;
      const graph = pathGraph(terrain, windowAround(terrain, path.moves, start, end), start, end)!;
      expect(countShortestPaths(graph)).toBe(countWalks(terrain, [start], end, path.moves));
    }
  });

  it('by the formula are as many as by the search', () => {
    const random = seededRandom(3);
    const near = allSquares({ rows: 33, cols: 33 }).map(({ row, col }) => at(row - 16, col - 16));
    const far = Array.from({ length: 40 }, () => at(random(400) - 200, random(400) - 200));
    const bordering = Array.from({ length: 60 }, (_, i) => at(100 + (i % 12), 50 + (i % 5)));
    for (const end of [...near, ...far, ...bordering]) {
      const { moves, count } = countPathsOnOpenBoard(at(0, 0), end);
      const graph = pathGraph(
        { board: INFINITE },
        windowAround({ board: INFINITE }, moves, at(0, 0), end),
        at(0, 0),
        end,
      )!;
      expect([moves, count], JSON.stringify(end)).toEqual([graph.moves, countShortestPaths(graph)]);
    }
  });
});

describe('paths of an exact length', () => {
  it('are counted by both methods as the reference counts them, whichever ends are given', () => {
    for (const { terrain, random, ...ends } of puzzles(4, 200, 7)) {
      const start = random(3) ? ends.start : undefined;
      const end = random(3) ? ends.end : undefined;
      const moves = random(2) ? random(5) : random(90);
      const starts = start ? [start] : allSquares(terrain.board).filter(freeSquareTest(terrain));
      const expected = countWalks(terrain, starts, end, moves);
      const modulus = MODULI[random(MODULI.length)]!;
      for (const count of [countWalksByLayers, countWalksByRecurrence]) {
        const question = { ...terrain, start, end, moves };
        expect([count(question), count(question, modulus)]).toEqual([expected, expected % modulus]);
      }
    }
  });

  it('are those that enumeration finds, on a part of a larger board', () => {
    for (const { terrain, asList, start, end, random } of puzzles(5, 120, 40)) {
      const moves = random(6);
      const near = at(Math.min(end.row, start.row + 3), Math.min(end.col, start.col + 2));
      for (const board of [terrain, { board: INFINITE, traps: asList.traps }]) {
        expect(countWalksByLayers({ ...board, start, end: near, moves })).toBe(
          BigInt(enumeratePaths(board, start, near, moves).length),
        );
        expect(countWalksByLayers({ ...board, start, moves })).toBe(
          countWalks(board, [start], undefined, moves),
        );
      }
    }
  });

  it('to anywhere on the infinite board are 8 to the power of the moves', () => {
    expect(countWalksByLayers({ board: INFINITE, start: at(-1e9, 1e9), moves: 40 })).toBe(
      8n ** 40n,
    );
  });
});
