// This file turns a chess position into the traps of one question.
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

/** A record holds one fixed set of traps, so nothing may follow a capture that changes them. */
export function trapsOfPosition(
  position: readonly ChessPiece[],
  { start, end, stops = [], path = [] }: NamedSquares,
  { avoidAttacksBy, moves }: TerrainArgs,
): Square[] {
  const goals = goalsOf({ stops, end });
  const side = avoidAttacksBy ?? undefined;
  const { blocked, attacked, capture } = obstaclesOf(position, start, goals, side);
  if (capture === undefined) return [...blocked, ...attacked];

  // A route may cross the piece's square on its way to any other goal, whatever their order.
  const hasOtherGoal = goals.some((goal) => !isSameSquare(goal, capture));
  const playsOn = path.slice(0, -1).some((square) => isSameSquare(square, capture));
  // A walk needs two moves to leave its end and return, and one more to get there from a start.
  const mayReturn = (moves ?? 0) >= (start === undefined ? 2 : 3);
  if (!hasOtherGoal && !playsOn && !mayReturn) return [...blocked, ...attacked];
  const name = makeSquareName(capture);
  throw badInput(
    `Taking the piece on ${name} changes what is attacked, and the route could go on after that. ` +
      `Ask one leg at a time: ${mayReturn ? 'leave moves out' : `stop at ${name}`}, and give the ` +
      'next leg the fen after the capture.',
  );
}
