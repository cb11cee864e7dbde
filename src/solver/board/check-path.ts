import { isSameSquare, type Square } from '../../notation/square.js';
import { isOnBoard } from './board.js';
import { movesTo, type OnSearch } from './distance-table.js';
import { chooseEngine } from './engine.js';
import { hasMove, sortedMoves, movesOf } from './moves.js';
import { createBestFinish, goalsOf, mustChooseOrder, type RouteQuestion } from './route.js';
import { isTrap } from './terrain.js';

/** Moves are numbered from 1. `fewestMoves` and `movesLeft` are -1 if there is no path. */
export type PathVerdict = {
  readonly legal: boolean;
  readonly optimal: boolean;
  readonly fewestMoves: number;
  readonly firstIllegalMove: number | null;
  /** A move is wasted unless it lowers the moves left by one. */
  readonly firstWastedMove: number | null;
  readonly movesLeft: number;
  /** These are the squares to which the next move can go without being wasted. */
  readonly bestNext: readonly Square[];
};

/**
 * Judges whether a path is legal and shortest, with one search from each stop and from the end. The
 * path must begin on a free square. Only the part before any illegal move is judged for waste.
 */
export function checkPath(
  question: RouteQuestion,
  path: readonly Square[],
  onSearch: OnSearch,
): PathVerdict {
  const pieceMoves = sortedMoves(movesOf(question));
  const isFree = (square: Square): boolean =>
    isOnBoard(question.board, square) && !isTrap(question, square);
  const illegalAt = path.findIndex((to, move) => {
    const from = path[move - 1];
    return from && !(hasMove(pieceMoves, to.row - from.row, to.col - from.col) && isFree(to));
  });
  const played = illegalAt < 0 ? path : path.slice(0, illegalAt);
  const last = played.at(-1)!;
  const nextSquares = pieceMoves
    .map(([dRow, dCol]) => ({ row: last.row + dRow, col: last.col + dCol }))
    .filter(isFree);

  const movesLeftFrom = mustChooseOrder(question) ? movesLeftInAnyOrder : movesLeftInOrder;
  const distances = goalsOf(question).every(isFree)
    ? movesLeftFrom(question, played, nextSquares, onSearch)
    : played.map(() => Infinity);
  const fromNextSquare = distances.splice(played.length);
  const [fewest, left] = [distances[0]!, distances.at(-1)!];
  // If the end was never in reach, every distance is Infinity and no move counts as wasted.
  const wastedAt = distances.findIndex((distance, made) => distance !== fewest - made);
  const bestNext = nextSquares.filter(
    (_, index) => left < Infinity && fromNextSquare[index] === left - 1,
  );

  return {
    legal: illegalAt < 0,
    optimal: illegalAt < 0 && wastedAt < 0 && left === 0,
    fewestMoves: fewest === Infinity ? -1 : fewest,
    firstIllegalMove: illegalAt < 0 ? null : illegalAt,
    firstWastedMove: wastedAt < 0 ? null : wastedAt,
    movesLeft: left === Infinity ? -1 : left,
    bestNext,
  };
}

/** Returns the fewest moves that finish the route from each of `played`, then of `nextSquares`. */
function movesLeftInOrder(
  question: RouteQuestion,
  played: readonly Square[],
  nextSquares: readonly Square[],
  onSearch: OnSearch,
): number[] {
  const [{ stops }, goals, engine] = [question, goalsOf(question), chooseEngine(question)];
  // legs[n] holds the squares that the piece stood on after it had visited n stops.
  const legs: Square[][] = [[]];
  for (const square of played) {
    while (legs.length <= stops.length && isSameSquare(stops[legs.length - 1]!, square))
      legs.push([]);
    legs.at(-1)!.push(square);
  }

  // On a route with no end, no moves are left once the last stop is reached.
  let distances = legs[goals.length]?.map(() => 0) ?? [];
  for (let leg = goals.length - 1, laterMoves = 0; leg >= 0; leg--) {
    const squares = [goals[leg - 1] ?? question.start, ...(legs[leg] ?? [])];
    const next = leg === legs.length - 1 ? nextSquares : [];
    const [legMoves, ...toGoal] = movesTo(engine, goals[leg]!, squares, onSearch, next);
    distances = [...toGoal.map((moves) => moves + laterMoves), ...distances];
    laterMoves += legMoves!;
  }
  return distances;
}

function movesLeftInAnyOrder(
  question: RouteQuestion,
  played: readonly Square[],
  nextSquares: readonly Square[],
  onSearch: OnSearch,
): number[] {
  const [{ stops }, engine] = [question, chooseEngine(question)];
  const places = [...stops, ...played];
  const bestFinish = createBestFinish(question, (goal) =>
    movesTo(engine, goal, places, onSearch, nextSquares),
  );
  // Bit i is set until stop i has been visited.
  let unvisited = 2 ** stops.length - 1;
  return [...played, ...nextSquares].map((square, index) => {
    const landedOn =
      index < played.length ? stops.findIndex((stop) => isSameSquare(stop, square)) : -1;
    if (landedOn >= 0) unvisited &= ~(1 << landedOn);
    return bestFinish(unvisited, stops.length + index).moves;
  });
}
