import type { SquareInput } from '../../api/generated';
import { MAX_LISTED_TRAPS, MAX_MAP_SQUARES } from '../../api/limits';
import type { DistanceMapQueryVariables, ShortestRouteQueryVariables } from '../generated';
import { type Board, contains, squareName } from './board';
import { type Piece, pieceName, pieceVariable } from './piece';
import type { Square } from './square';
import { type BoardState, shownEndpoints } from './state';
import { makeTrapMap } from './trap-map';
import { listTraps, type Traps } from './traps';

/** In a request, a trap in a list takes about this many bytes. A square of a trapMap takes one. */
const BYTES_PER_TRAP = 20;
const ALWAYS_LISTED_TRAPS = 32;

/** The terrain is what every board query shares: the board, its traps and the piece. */
type TerrainVariables = Omit<DistanceMapQueryVariables, 'start'>;

/** Sends the traps as a trapMap if that is shorter, or if they are too many for a list. */
export function terrainVariables(board: Board, traps: Traps, piece: Piece): TerrainVariables {
  const list = listTraps(traps);
  const base = {
    board: board === 'infinite' ? ({ infinite: true } as const) : board,
    ...(pieceName(piece) !== 'knight' && { piece: pieceVariable(piece) }),
  };
  if (list.length === 0) return base;
  if (board === 'infinite' || list.length <= ALWAYS_LISTED_TRAPS) return { ...base, traps: list };
  const squares = board.rows * board.cols;
  const fitsMap = squares <= MAX_MAP_SQUARES && list.every((trap) => contains(board, trap));
  return fitsMap && (list.length > MAX_LISTED_TRAPS || squares <= list.length * BYTES_PER_TRAP)
    ? { ...base, trapMap: makeTrapMap(board, traps) }
    : { ...base, traps: list };
}

/** Sends a square by name if it has one, so that the server's errors also call it by name. */
export function squareVariable(board: Board, square: Square): SquareInput {
  const name = squareName(board, square);
  return name.includes(',') ? square : { name };
}

export function routeVariables(
  state: BoardState,
): Omit<ShortestRouteQueryVariables, keyof TerrainVariables> {
  const { scene, route } = state;
  const named = (square: Square): SquareInput => squareVariable(scene.board, square);
  const end = shownEndpoints(state).includes('end') ? named(scene.end) : undefined;
  return { start: named(scene.start), end, stops: route.stops.map(named), inOrder: route.inOrder };
}
