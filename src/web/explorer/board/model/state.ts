import { contains } from './board';
import { FIRST_PATH, type PathSelection } from './path-selection';
import { leapsText, type Piece } from './piece';
import { obstaclesIn, remainingPieces } from './position';
import { type Endpoint, isSameScene, eraseTrapsUnder, type Scene } from './scene';
import { isSameSquare, type Square } from './square';
import { type Traps, withTraps } from './traps';

export const MODES = ['reach', 'path', 'route', 'count', 'distances', 'practice'] as const;
export type Mode = (typeof MODES)[number];

export interface RouteOptions {
  readonly stops: readonly Square[];
  readonly inOrder: boolean;
  /** If this is false, the route finishes on the stop that it visits last. */
  readonly endsAtFlag: boolean;
}

/** The board page keeps this state in its link. */
export interface BoardState {
  readonly scene: Scene;
  readonly piece: Piece;
  readonly mode: Mode;
  /** Reach mode counts the squares within this many moves. */
  readonly maxMoves: number;
  readonly selection: PathSelection;
  readonly route: RouteOptions;
  /** The user has moved to these squares in Practice. */
  readonly played: readonly Square[];
}

/** The moves played in Practice are kept only if nothing but the traps changed. */
export function withScene(state: BoardState, scene: Scene): Partial<BoardState> {
  const stops = state.route.stops.filter((stop) => contains(scene.board, stop));
  const isSameGame = isSameScene({ ...scene, traps: state.scene.traps }, state.scene);
  const played = isSameGame ? state.played : [];
  return { selection: FIRST_PATH, played, scene, route: { ...state.route, stops } };
}

export function withPiece(state: BoardState, piece: Piece): Partial<BoardState> {
  return leapsText(piece) === leapsText(state.piece)
    ? {}
    : { selection: FIRST_PATH, played: [], piece };
}

export function withStops(state: BoardState, stops: readonly Square[]): Partial<BoardState> {
  const added = stops.filter((stop) => !state.route.stops.some((old) => isSameSquare(old, stop)));
  return { route: { ...state.route, stops }, scene: eraseTrapsUnder(state.scene, added) };
}

export function toggleStop(state: BoardState, square: Square): Partial<BoardState> {
  const { stops } = state.route;
  const others = stops.filter((stop) => !isSameSquare(stop, square));
  return withStops(state, others.length < stops.length ? others : [...stops, square]);
}

export function shownStops({ mode, route }: BoardState): readonly Square[] {
  return mode === 'route' || mode === 'practice' ? route.stops : [];
}

export function shownEndpoints(state: BoardState): Endpoint[] {
  const isRoute = state.mode === 'route' || shownStops(state).length > 0;
  return state.mode === 'reach' || (isRoute && !state.route.endsAtFlag)
    ? ['start']
    : ['start', 'end'];
}

/**
 * Returns the traps to send to the server. In a chess position, the moving piece and any that it
 * may take are not traps, and the squares that the avoided side attacks are.
 */
export function trapsToSend(state: BoardState): Traps {
  const { scene } = state;
  if (!scene.position) return scene.traps;
  const { blocked, attacked } = obstaclesIn(scene, goalsOf(state));
  const pieces = remainingPieces(scene).map(({ square }) => square);
  return withTraps(withTraps(scene.traps, pieces, false), [...blocked, ...attacked], true);
}

/**
 * Returns the square of an attacking piece that a route would take, if it has other goals too.
 * Such a route cannot be asked for, since the capture changes which squares are attacked.
 */
export function captureOnRoute(state: BoardState): Square | undefined {
  const goals = goalsOf(state);
  const { capture } = obstaclesIn(state.scene, goals);
  return capture && goals.some((goal) => !isSameSquare(goal, capture)) ? capture : undefined;
}

export function goalsOf(state: BoardState): Square[] {
  const { scene, mode } = state;
  // Distances mode shows the flag, but does not send it to the server.
  const hasEnd = mode !== 'distances' && shownEndpoints(state).includes('end');
  return [...(hasEnd ? [scene.end] : []), ...shownStops(state)];
}
