import { isOnBoard } from './board.js';
import { movesTo, type OnSearch } from './distance-table.js';
import { chooseEngine } from './engine.js';
import { hasMove, sortedMoves, movesOf } from './moves.js';
import { bestFinish, goalsOf, needsOrdering, type RouteQuestion } from './route.js';
import { isSameSquare, type Square } from './square.js';
import { isTrap } from './terrain.js';

/** Moves are numbered from 1. A distance is -1 if there is no path. */
export type PathVerdict = {
  readonly legal: boolean;
  readonly optimal: boolean;
  readonly fewestMoves: number;
  readonly firstIllegalMove: number | null;
  readonly firstWastedMove: number | null;
  readonly movesLeft: number;
  readonly bestNext: readonly Square[];
};

/** Judges a path, whose first square is a free start, with one search from each goal. */
export function checkPath(
  question: RouteQuestion,
  path: readonly Square[],
  onSearch: OnSearch,
): PathVerdict {
  const moves = sortedMoves(movesOf(question));
  const isFree = (square: Square): boolean =>
    isOnBoard(question.board, square) && !isTrap(question, square);
  const illegal = path.findIndex((to, move) => {
    const from = path[move - 1];
    return from && !(hasMove(moves, to.row - from.row, to.col - from.col) && isFree(to));
  });
  const played = illegal < 0 ? path : path.slice(0, illegal);
  const last = played.at(-1)!;
  const choices = moves
    .map(([dRow, dCol]) => ({ row: last.row + dRow, col: last.col + dCol }))
    .filter(isFree);

  const movesLeftFrom = needsOrdering(question) ? movesLeftInAnyOrder : movesLeftInOrder;
  const distances = goalsOf(question).every(isFree)
    ? movesLeftFrom(question, played, choices, onSearch)
    : played.map(() => Infinity);
  const afterChoice = distances.splice(played.length);
  const [fewest, left] = [distances[0]!, distances.at(-1)!];
  // If the end was never in reach, every distance is Infinity and no move counts as wasted.
  const wasted = distances.findIndex((moves, made) => moves !== fewest - made);
  const bestNext = choices.filter((_, index) => left < Infinity && afterChoice[index] === left - 1);

  return {
    legal: illegal < 0,
    optimal: illegal < 0 && wasted < 0 && left === 0,
    fewestMoves: fewest === Infinity ? -1 : fewest,
    firstIllegalMove: illegal < 0 ? null : illegal,
    firstWastedMove: wasted < 0 ? null : wasted,
    movesLeft: left === Infinity ? -1 : left,
    bestNext,
  };
}

/** Returns the moves left in the route after each played square, and then after each choice. */
function movesLeftInOrder(
  question: RouteQuestion,
  played: readonly Square[],
  choices: readonly Square[],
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

  // With no end, nothing is left once the last stop is reached.
  let distances = legs[goals.length]?.map(() => 0) ?? [];
  for (let leg = goals.length - 1, rest = 0; leg >= 0; leg--) {
    const squares = [goals[leg - 1] ?? question.start, ...(legs[leg] ?? [])];
    const nearby = leg === legs.length - 1 ? choices : [];
    const [whole, ...moves] = movesTo(engine, goals[leg]!, squares, onSearch, nearby);
    distances = [...moves.map((toGoal) => toGoal + rest), ...distances];
    rest += whole!;
  }
  return distances;
}

/** Does the same for stops that may be visited in any order. */
function movesLeftInAnyOrder(
  question: RouteQuestion,
  played: readonly Square[],
  choices: readonly Square[],
  onSearch: OnSearch,
): number[] {
  const [{ stops }, engine] = [question, chooseEngine(question)];
  const places = [...stops, ...played];
  const finish = bestFinish(question, (goal) => movesTo(engine, goal, places, onSearch, choices));
  let left = 2 ** stops.length - 1;
  return [...played, ...choices].map((square, index) => {
    const landedOn =
      index < played.length ? stops.findIndex((stop) => isSameSquare(stop, square)) : -1;
    if (landedOn >= 0) left &= ~(1 << landedOn);
    return finish(left, stops.length + index).moves;
  });
}
