import { contains } from './board';
import { FIRST_PATH, type Listing } from './listing';
import { leapsText, type Piece } from './piece';
import { obstaclesIn } from './position';
import { coveredTraps, type End, type Scene } from './scene';
import { isSame, type Square } from './square';
import { type Traps, withTraps } from './traps';

export const MODES = ['reach', 'path', 'route', 'count', 'distances', 'practice'] as const;
export type Mode = (typeof MODES)[number];

export interface Route {
  readonly stops: readonly Square[];
  readonly inOrder: boolean;
  /** Otherwise it finishes on the stop that it visits last. */
  readonly endsAtFlag: boolean;
}

export interface BoardState {
  readonly scene: Scene;
  readonly piece: Piece;
  readonly mode: Mode;
  readonly maxMoves: number;
  readonly listing: Listing;
  readonly route: Route;
  /** The squares that the user has moved to in Practice. */
  readonly played: readonly Square[];
}

/** A new question starts at its first path, with no move played. */
const FRESH_START = { listing: FIRST_PATH, played: [] };

export function withScene({ route }: BoardState, scene: Scene): Partial<BoardState> {
  const stops = route.stops.filter((stop) => contains(scene.board, stop));
  return { ...FRESH_START, scene, route: { ...route, stops } };
}

export function withPiece(state: BoardState, piece: Piece): Partial<BoardState> {
  return leapsText(piece) === leapsText(state.piece) ? {} : { ...FRESH_START, piece };
}

/** A stop covers a trap, as an end does. */
export function withStops(state: BoardState, stops: readonly Square[]): Partial<BoardState> {
  return { route: { ...state.route, stops }, scene: { ...state.scene, covers: true } };
}

export function toggleStop(state: BoardState, square: Square): Partial<BoardState> {
  const { stops } = state.route;
  const others = stops.filter((stop) => !isSame(stop, square));
  return withStops(state, others.length < stops.length ? others : [...stops, square]);
}

/** The ends that are on the board. */
export function shownEnds({ mode, route }: BoardState): End[] {
  return mode === 'reach' || (mode === 'route' && !route.endsAtFlag) ? ['start'] : ['start', 'end'];
}

/** How the question's traps differ from the scene's. */
export interface TrapChanges {
  readonly covered: readonly Square[];
  readonly attacked: readonly Square[];
}

export function trapChanges(state: BoardState): TrapChanges {
  const { scene } = state;
  const goals = goalsOf(state);
  const { blocked, attacked } = obstaclesIn(scene, goals);
  const open = [scene.start, ...goals].filter((at) => !blocked.some((other) => isSame(other, at)));
  return { covered: coveredTraps(scene, open), attacked };
}

/** The square of a capture that changes what is attacked, if the route could go on after it. */
export function captureOnRoute(state: BoardState): Square | undefined {
  const goals = goalsOf(state);
  const { capture } = obstaclesIn(state.scene, goals);
  return capture && goals.some((goal) => !isSame(goal, capture)) ? capture : undefined;
}

function goalsOf(state: BoardState): Square[] {
  const { scene, mode, route } = state;
  // The flag of Distances is no part of its question.
  const hasEnd = mode !== 'distances' && shownEnds(state).includes('end');
  return [...(hasEnd ? [scene.end] : []), ...(mode === 'route' ? route.stops : [])];
}

export function askedTraps(traps: Traps, { covered, attacked }: TrapChanges): Traps {
  return withTraps(withTraps(traps, covered, false), attacked, true);
}
