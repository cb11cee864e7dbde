import { describe, expect, it } from 'vitest';
import {
  type FiniteBoard,
  reachableCount,
  SearchBudgetError,
  shortestPath,
  type Square,
} from '../../../src/solver/board/index.js';
import { Budget } from '../../../src/solver/board/quadtree/budget.js';
import { quadtreeEngine } from '../../../src/solver/board/quadtree/engine.js';
import { bfsDistances, countWithin } from '../../support/oracles/bfs.js';
import {
  mazePuzzle,
  type Random,
  randomSquare,
  seededRandom,
} from '../../support/oracles/boards.js';
import {
  makeSparsePuzzle,
  trapsBetweenEnds,
  wallAround,
} from '../../support/oracles/huge-boards.js';
import { findPathFault, walkRuns } from '../../support/oracles/path-checker.js';

/** These limits lie on either side of a full step, for a bitboard and for the nodes above it. */
const MOVE_LIMITS = [0, 1, 3, 4, 5, 8, 15, 16, 23, 45, 64, 2 ** 31 - 1];

/** Checks the quadtree against BFS and the other engines. Returns the moves, or -1 for no way. */
function expectAgreement(board: FiniteBoard, start: Square, end: Square, walls: Square[]): number {
  const terrain = { board, traps: makeSparsePuzzle(board, start, end, walls).terrain.traps };
  const distances = bfsDistances(terrain, start);
  const moves = distances[end.row]![end.col]!;

  const path = quadtreeEngine(terrain).shortestPath(start, end);
  expect(path?.moves ?? -1).toBe(moves);
  expect(shortestPath(terrain, start, end)?.moves ?? -1).toBe(moves);
  if (path) {
    const squares = walkRuns(path);
    expect(squares).toHaveLength(moves + 1);
    expect(findPathFault(terrain, squares, start, end)).toBeUndefined();
  }

  const counts = MOVE_LIMITS.map((limit) => quadtreeEngine(terrain).reachableCount(start, limit));
  expect(counts).toEqual(MOVE_LIMITS.map((limit) => countWithin(distances, limit)));
  expect(counts).toEqual(MOVE_LIMITS.map((limit) => reachableCount(terrain, start, limit)));
  return moves;
}

function scatter(random: Random, board: FiniteBoard, count: number): Square[] {
  return Array.from({ length: count }, () => randomSquare(random, board));
}

/** Makes a wall too thick to jump, along a row or a column. */
function randomWall(random: Random, board: FiniteBoard): Square[] {
  const { row, col } = randomSquare(random, board);
  const isAlongRow = random(2) === 0;
  return Array.from({ length: 2 * random(board.rows) }, (_, i) =>
    isAlongRow
      ? { row: row + (i % 2), col: col + (i >> 1) }
      : { row: row + (i >> 1), col: col + (i % 2) },
  );
}

describe('the quadtree against BFS and the other engines', () => {
  it.each([0, 10, 40, 90])('agrees on small boards with %i traps drawn in 100', (percent) => {
    const random = seededRandom(percent);
    const moves = Array.from({ length: 25 }, () => {
      const board = { rows: 1 + random(40), cols: 1 + random(40) };
      const traps = scatter(random, board, Math.floor((board.rows * board.cols * percent) / 100));
      const [start, end] = [randomSquare(random, board), randomSquare(random, board)];
      return expectAgreement(board, start, end, traps);
    });
    expect(Math.max(...moves)).toBeGreaterThan(10);
  });

  it.each([1, 2, 3, 4, 5])('agrees on boards %i wide', (width) => {
    const random = seededRandom(width);
    for (let trial = 0; trial < 12; trial++) {
      const length = 100 + random(600);
      const board = trial % 2 ? { rows: width, cols: length } : { rows: length, cols: width };
      const traps = scatter(random, board, random(20 * width));
      expectAgreement(board, randomSquare(random, board), randomSquare(random, board), traps);
    }
  });

  it('agrees among long walls', () => {
    const random = seededRandom(1);
    const board = { rows: 90, cols: 90 };
    for (let trial = 0; trial < 12; trial++) {
      const walls = Array.from({ length: 10 }, () => randomWall(random, board)).flat();
      expectAgreement(board, randomSquare(random, board), randomSquare(random, board), walls);
    }
  });

  it('agrees when each end is in a pocket, which may leak', () => {
    const random = seededRandom(2);
    const board = { rows: 70, cols: 110 };
    const moves = Array.from({ length: 20 }, () => {
      const [start, end] = [randomSquare(random, board), randomSquare(random, board)];
      const walls = [start, end].flatMap((centre) => wallAround(centre, random(10)));
      const leaking = walls.filter(() => random(50) !== 0);
      return expectAgreement(board, start, end, leaking);
    });
    expect(moves).toContain(-1);
    expect(Math.max(...moves)).toBeGreaterThan(20);
  });

  it('agrees in a maze', () => {
    const { asList, start, end } = mazePuzzle({ rows: 70, cols: 70 });
    expect(expectAgreement(asList.board, start, end, [...asList.traps!])).toBeGreaterThan(300);
  });

  it('stays put when the start is the end', () => {
    const square = { row: 3, col: 3 };
    expect(expectAgreement({ rows: 8, cols: 8 }, square, square, wallAround(square, 0))).toBe(0);
  });
});

describe('the budget', () => {
  const few = trapsBetweenEnds(10, 1e9);
  const many = trapsBetweenEnds(1000, 1e9);
  const smallBudget = (): Budget => new Budget(2 ** 21);

  it('ends a search for a path that outgrows it', () => {
    const path = quadtreeEngine(few.terrain, smallBudget()).shortestPath(few.start, few.end);
    expect(path).toEqual(shortestPath(few.terrain, few.start, few.end));
    expect(() =>
      quadtreeEngine(many.terrain, smallBudget()).shortestPath(many.start, many.end),
    ).toThrow(SearchBudgetError);
  });

  it('ends a count that outgrows it', () => {
    const count = quadtreeEngine(few.terrain, smallBudget()).reachableCount(few.start, 1e9);
    expect(count).toBe(reachableCount(few.terrain, few.start, 1e9));
    expect(() =>
      quadtreeEngine(many.terrain, smallBudget()).reachableCount(many.start, 1e9),
    ).toThrow(SearchBudgetError);
  });
});
