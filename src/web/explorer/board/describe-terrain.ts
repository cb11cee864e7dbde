import { plural, formatInteger } from '../ui/format';
import { squareInWords } from './model/board';
import { pieceInWords, pieceName } from './model/piece';
import { attackedSquares, obstaclesIn } from './model/position';
import { isSameSquare } from './model/square';
import { trapsToSend, type BoardState, goalsOf } from './model/state';
import { isTrap, trapCount } from './model/traps';

/** Describes a question's board, traps and piece, such as "on 8×8 with 2 traps, as a camel". */
export function describeTerrain(state: BoardState): string {
  const { scene, piece } = state;
  const { board } = scene;
  const attacked = attackedSquares(scene).length;
  const traps = trapCount(trapsToSend(state));
  return (
    (board === 'infinite'
      ? 'on the infinite board'
      : `on ${formatInteger(board.rows)}×${formatInteger(board.cols)}`) +
    (traps > 0 ? ` with ${plural(traps - attacked, 'trap')}` : '') +
    (attacked > 0 ? ` and ${plural(attacked, 'attacked square')}` : '') +
    (pieceName(piece) === 'knight' ? '' : `, as a ${pieceInWords(piece)}`) +
    describeBlockedGoal(state)
  );
}

function describeBlockedGoal(state: BoardState): string {
  const { scene } = state;
  const traps = trapsToSend(state);
  const goal = goalsOf(state).find((square) => isTrap(traps, square));
  if (!goal) return '';
  const isAttacked = obstaclesIn(scene).attacked.some((square) => isSameSquare(square, goal));
  return `: ${squareInWords(scene.board, goal)} is ${isAttacked ? 'attacked' : 'a trap'}`;
}
