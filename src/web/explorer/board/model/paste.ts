import type { Legend } from '../../../../notation/map/index.js';
import { contains } from './board';
import { readPosition, type Side } from './position';
import { CHESSBOARD } from './presets';
import { type Edit, endsInCorner, resize, type Scene } from './scene';
import { isSameSquare, type Square } from './square';
import { type MapOnBoard, readMap, type ParseFailure } from './trap-map';
import { isTrap, trapCount, trapsAt } from './traps';

export const MEANINGS = ['free', 'trap', 'start', 'end'] as const;
type Meaning = (typeof MEANINGS)[number];
export type Meanings = ReadonlyMap<string, Meaning | undefined>;

type Pasted = { readonly edit: Edit } | ParseFailure;

export function readPasted(text: string, meanings: Meanings, avoid?: Side): Pasted {
  const position = mayBePosition(text) ? readPosition(text) : undefined;
  if (position && 'pieces' in position) {
    const traps = trapsAt(position.pieces.map(({ square }) => square));
    const onBoard = { traps, position: { ...position, avoid } };
    return { edit: (scene) => ({ ...resize(scene, CHESSBOARD.board), ...onBoard }) };
  }
  const map = readMap(text, legendOf(meanings));
  // If the text looks like a FEN and is no map either, the FEN's error is the one to show.
  if ('problem' in map) return position ?? map;
  if (trapCount(map.traps) === map.board.rows * map.board.cols) {
    return { problem: 'The map has no free square to start on.' };
  }
  return { edit: (scene) => loadMap(scene, map) };
}

export function isPosition(text: string): boolean {
  return mayBePosition(text) && 'pieces' in readPosition(text);
}

/** A FEN has slashes between its ranks, perhaps JSON- or URL-escaped. A map seldom has any. */
function mayBePosition(text: string): boolean {
  return /\w(\\?\/|%2F)\w/i.test(text);
}

/** Only one symbol can mean start, and one end, so a symbol that had that meaning loses it. */
export function withMeaning(meanings: Meanings, symbol: string, meaning?: Meaning): Meanings {
  const isEndpoint = meaning === 'start' || meaning === 'end';
  const others = [...meanings].map(
    ([other, had]) => [other, isEndpoint && had === meaning ? undefined : had] as const,
  );
  return new Map(others).set(symbol, meaning);
}

export function legendOf(meanings: Meanings): Legend {
  const symbolsOf = (wanted: Meaning): string[] =>
    [...meanings].filter(([, meaning]) => meaning === wanted).map(([symbol]) => symbol);
  const [[start], [end]] = [symbolsOf('start'), symbolsOf('end')];
  return { free: symbolsOf('free'), traps: symbolsOf('trap'), start, end };
}

/**
 * Each endpoint goes where the map marks it, or stays if its square is free. Otherwise the start
 * takes the first free square, and the end takes the last, as does an end that was in the corner.
 */
function loadMap(scene: Scene, map: MapOnBoard): Scene {
  const { board, traps } = map;
  const ifFree = (square: Square, taken: Square | undefined): Square | undefined =>
    contains(board, square) && !isTrap(traps, square) && !(taken && isSameSquare(square, taken))
      ? square
      : undefined;
  const findFree = (from: 'first' | 'last', taken: Square | undefined): Square | undefined => {
    const squares = board.rows * board.cols;
    for (let step = 0; step < squares; step++) {
      const at = from === 'first' ? step : squares - 1 - step;
      const square = ifFree({ row: Math.floor(at / board.cols), col: at % board.cols }, taken);
      if (square) return square;
    }
    return taken;
  };

  const keptEnd = map.end ?? (endsInCorner(scene) ? undefined : ifFree(scene.end, map.start));
  const start = map.start ?? ifFree(scene.start, map.end) ?? findFree('first', keptEnd);
  const end = keptEnd ?? findFree('last', start);
  return start && end ? { board, traps, start, end } : scene;
}
