import type { Legend } from '../../../../notation/map/index.js';
import { contains } from './board';
import { readPosition, type Side } from './position';
import { CHESSBOARD } from './presets';
import { type Edit, endsInCorner, resize, type Scene } from './scene';
import { isSame, type Square } from './square';
import { type MapOnBoard, readMap, type ParseFailure } from './trap-map';
import { isTrap, trapCount, trapsAt } from './traps';

export const MEANINGS = ['free', 'trap', 'start', 'end'] as const;
type Meaning = (typeof MEANINGS)[number];
/** This holds what the user says each symbol of a map means. */
export type Meanings = ReadonlyMap<string, Meaning | undefined>;

interface PasteOptions {
  readonly meanings?: Meanings;
  readonly avoid?: Side;
}

type Pasted = { readonly edit: Edit } | ParseFailure;

/** Reads a map in any of its forms, or a chess position. */
export function readPasted(text: string, { meanings, avoid }: PasteOptions = {}): Pasted {
  const position = mayBePosition(text) ? readPosition(text) : undefined;
  if (position && 'pieces' in position) {
    const traps = trapsAt(position.pieces.map(({ square }) => square));
    const onBoard = { traps, position: { ...position, avoid } };
    return { edit: (scene) => ({ ...resize(scene, CHESSBOARD.board), ...onBoard }) };
  }
  const map = readMap(text, legendOf(meanings));
  if ('problem' in map) return position ?? map;
  if (trapCount(map.traps) === map.board.rows * map.board.cols) {
    return { problem: 'The map has no free square to start on.' };
  }
  return { edit: (scene) => onMap(scene, map) };
}

export function isPosition(text: string): boolean {
  return mayBePosition(text) && 'pieces' in readPosition(text);
}

/** A FEN has slashes between its ranks, which may be escaped. A map seldom has any. */
function mayBePosition(text: string): boolean {
  return /\w(\\?\/|%2F)\w/i.test(text);
}

/** A map has one start and one end, so giving a symbol either meaning takes it from the others. */
export function withMeaning(meanings: Meanings, symbol: string, meaning?: Meaning): Meanings {
  const isEndpoint = meaning === 'start' || meaning === 'end';
  const others = [...meanings].map(
    ([other, had]) => [other, isEndpoint && had === meaning ? undefined : had] as const,
  );
  return new Map(others).set(symbol, meaning);
}

export function legendOf(meanings: Meanings | undefined): Legend {
  const symbolsOf = (wanted: Meaning): string[] =>
    [...(meanings ?? [])].filter(([, meaning]) => meaning === wanted).map(([symbol]) => symbol);
  const [[start], [end]] = [symbolsOf('start'), symbolsOf('end')];
  return { free: symbolsOf('free'), traps: symbolsOf('trap'), start, end };
}

/**
 * Loads a map into a scene. Each endpoint goes to its mark, or stays if its square is free, or else
 * takes the first or last free square. An end in the far corner goes to the new far corner.
 */
function onMap(scene: Scene, map: MapOnBoard): Scene {
  const { board, traps } = map;
  const ifFree = (square: Square, taken: Square | undefined): Square | undefined =>
    contains(board, square) && !isTrap(traps, square) && !(taken && isSame(square, taken))
      ? square
      : undefined;
  const search = (from: 'first' | 'last', taken: Square | undefined): Square | undefined => {
    const squares = board.rows * board.cols;
    for (let step = 0; step < squares; step++) {
      const at = from === 'first' ? step : squares - 1 - step;
      const square = ifFree({ row: Math.floor(at / board.cols), col: at % board.cols }, taken);
      if (square) return square;
    }
    return taken;
  };

  const keptEnd = map.end ?? (endsInCorner(scene) ? undefined : ifFree(scene.end, map.start));
  const start = map.start ?? ifFree(scene.start, map.end) ?? search('first', keptEnd);
  const end = keptEnd ?? search('last', start);
  return start && end ? { board, traps, start, end } : scene;
}
