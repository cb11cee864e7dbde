// A position is a set of chess pieces, read from a FEN. Each piece's square is a trap, and erasing
// that trap removes the piece.
import { type Obstacles, obstaclesOf } from '../../../../notation/attacks.js';
import { NotationError } from '../../../../notation/error.js';
import { type ChessPiece, parseFen } from '../../../../notation/fen.js';
import type { Scene } from './scene';
import { isSameSquare, type Square } from './square';
import type { ParseFailure } from './trap-map';
import { isTrap } from './traps';

export const SIDES = ['white', 'black'] as const;
export type Side = (typeof SIDES)[number];

export interface Position {
  readonly pieces: readonly ChessPiece[];
  /** The squares that this side attacks are traps too. */
  readonly avoid?: Side;
}

export function readPosition(fen: string): Position | ParseFailure {
  try {
    return { pieces: parseFen(fen) };
  } catch (error) {
    if (error instanceof NotationError) return { problem: `The FEN ${error.message}` };
    throw error;
  }
}

export function remainingPieces({ position, traps }: Scene): ChessPiece[] {
  return position?.pieces.filter(({ square }) => isTrap(traps, square)) ?? [];
}

/** Finds the occupied and attacked squares as the server does. A piece on a goal may be taken. */
export function obstaclesIn(scene: Scene, goals: readonly Square[] = []): Obstacles {
  const side = scene.position?.avoid;
  const attacker = side && (side === 'white' ? 'WHITE' : 'BLACK');
  return obstaclesOf(remainingPieces(scene), scene.start, goals, attacker);
}

/** Returns the squares that are blocked only because they are attacked. */
export function attackedSquares(scene: Scene): Square[] {
  return obstaclesIn(scene).attacked.filter((square) => !isTrap(scene.traps, square));
}

/** Returns the remaining pieces as the first field of a FEN, or undefined with no position. */
export function fenOf(scene: Scene): string | undefined {
  if (!scene.position) return undefined;
  const pieces = remainingPieces(scene);
  const indexes = [0, 1, 2, 3, 4, 5, 6, 7];
  const letterAt = (at: Square): string =>
    pieces.find(({ square }) => isSameSquare(square, at))?.letter ?? '1';
  return indexes
    .map((down) => indexes.map((col) => letterAt({ row: 7 - down, col })).join(''))
    .join('/')
    .replace(/1+/g, (empty) => String(empty.length));
}
