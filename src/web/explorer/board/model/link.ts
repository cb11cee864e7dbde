import { linkTo, oneOf, type ReadParam, readLink, type UnreadParams } from '../../shell/link';
import { parseInteger, parseWhole } from '../../ui/parse-whole';
import { boardName, isSameBoard, parseBoard } from './board';
import { FIRST_PATH, type PathSelection, parsePathNumber } from './path-selection';
import { KNIGHT, leapsText, parsePiece, pieceName } from './piece';
import { fenOf, type Position, readPosition, SIDES } from './position';
import { CHESSBOARD, defaultEnd, FIRST_SCENE } from './presets';
import type { Scene } from './scene';
import { parseSquare, parseSquares, type Square } from './square';
import { type BoardState, MODES } from './state';
import { decodeTraps, encodeTraps } from './trap-code';
import { NO_TRAPS, trapsAt } from './traps';

export const DEFAULT_MAX_MOVES = 2;

export function boardLink(state: BoardState): string {
  const { scene, piece, mode, maxMoves, selection, route, played } = state;
  const name = pieceName(piece);
  return linkTo('board', {
    size: boardName(scene.board),
    start: formatSquare(scene.start),
    end: formatSquare(scene.end),
    show: mode,
    k: maxMoves,
    piece: name === 'knight' ? undefined : (name ?? leapsText(piece)),
    stops: route.stops.map(formatSquare).join(' '),
    order: route.inOrder ? 'listed' : undefined,
    finish: route.endsAtFlag ? undefined : 'stop',
    played: played.map(formatSquare).join(' '),
    path: selection.index === 0n ? undefined : String(selection.index + 1n),
    offset: selection.page?.offset,
    limit: selection.page?.limit,
    fen: fenOf(scene),
    avoid: scene.position?.avoid,
    traps: encodeTraps(scene.traps),
  });
}

export function parseBoardLink(search: string): BoardState & { readonly unread: UnreadParams } {
  return readLink(search, (read) => {
    const scene = search === '' ? FIRST_SCENE : readScene(read);
    const squares = (name: string): Square[] =>
      read(name, (text) => parseSquares(text, scene.board)) ?? [];
    return {
      scene,
      piece: read('piece', parsePiece) ?? KNIGHT,
      mode: read('show', oneOf(MODES)) ?? 'path',
      maxMoves: read('k', parseWhole) ?? DEFAULT_MAX_MOVES,
      selection: readSelection(read, new URLSearchParams(search)),
      route: {
        stops: squares('stops'),
        inOrder: read('order', oneOf(['listed'])) !== undefined,
        endsAtFlag: read('finish', oneOf(['stop'])) === undefined,
      },
      played: squares('played'),
    };
  });
}

function readScene(read: ReadParam): Scene {
  const board = read('size', parseBoard) ?? CHESSBOARD.board;
  const position = isSameBoard(board, CHESSBOARD.board) ? read('fen', parsePosition) : undefined;
  const pieces = position && trapsAt(position.pieces.map(({ square }) => square));
  return {
    board,
    start: read('start', (text) => parseSquare(text, board)) ?? CHESSBOARD.start,
    end: read('end', (text) => parseSquare(text, board)) ?? defaultEnd(board),
    traps: read('traps', decodeTraps) ?? pieces ?? NO_TRAPS,
    position: position && { ...position, avoid: read('avoid', oneOf(SIDES)) },
  };
}

/** An offset and a limit are read only as a pair. Either alone is reported as not understood. */
function readSelection(read: ReadParam, given: URLSearchParams): PathSelection {
  const index = read('path', parsePathNumber) ?? FIRST_PATH.index;
  if (!given.has('offset') || !given.has('limit')) return { index };
  const [offset, limit] = [read('offset', parseInteger), read('limit', parseWhole)];
  return offset === undefined || limit === undefined
    ? { index }
    : { index, page: { offset, limit } };
}

function parsePosition(fen: string): Position | undefined {
  const position = readPosition(fen);
  return 'problem' in position ? undefined : position;
}

function formatSquare({ row, col }: Square): string {
  return `${row},${col}`;
}
