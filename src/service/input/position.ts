import { badInput } from '../../errors.js';
import { obstaclesOf } from '../../notation/attacks.js';
import { type ChessPiece, parseFen } from '../../notation/fen.js';
import { makeSquareName } from '../../notation/square.js';
import { goalsOf, isSameSquare, type Square } from '../../solver/board/index.js';
import { checkEncoding, readNotation } from './notation.js';
import type { NamedSquares, TerrainArgs } from './terrain.js';

export function readPosition({ fen, avoidAttacksBy }: TerrainArgs): ChessPiece[] | undefined {
  if (fen == null) {
    if (avoidAttacksBy == null) return undefined;
    throw badInput('avoidAttacksBy needs fen, the position whose pieces attack.');
  }
  if (fen.trim() === '') throw badInput('fen is blank. Leave it out for a board with no pieces.');
  checkEncoding('fen', fen);
  return readNotation('fen', fen, parseFen);
}

/**
 * Returns the occupied and attacked squares. Traps cannot change during a route, so this throws if
 * the route could go on after a capture that changes what is attacked.
 */
export function trapsOfPosition(
  position: readonly ChessPiece[],
  { start, end, stops = [], path = [] }: NamedSquares,
  { avoidAttacksBy, moves }: TerrainArgs,
): Square[] {
  const goals = goalsOf({ stops, end });
  const side = avoidAttacksBy ?? undefined;
  const { blocked, attacked, capture } = obstaclesOf(position, start, goals, side);
  if (capture === undefined) return [...blocked, ...attacked];

  // A route with another stop or end may make the capture first, even if that is listed last.
  const hasOtherGoal = goals.some((goal) => !isSameSquare(goal, capture));
  const pathContinues = path.slice(0, -1).some((square) => isSameSquare(square, capture));
  // A route of exactly `moves` moves may capture, step away and return. That takes 3 moves, or 2 if
  // it can start anywhere.
  const mayReturn = (moves ?? 0) >= (start === undefined ? 2 : 3);
  if (!hasOtherGoal && !pathContinues && !mayReturn) return [...blocked, ...attacked];
  const name = makeSquareName(capture);
  throw badInput(
    `Taking the piece on ${name} changes what is attacked, and the route could go on after that. ` +
      `Ask one leg at a time: ${mayReturn ? 'omit the argument moves' : `stop at ${name}`}, ` +
      'and give the next leg the fen after the capture.',
  );
}
