// Many arguments can describe a terrain. This file reads them into its canonical form.
import { badInput, checkListed, overLimit } from '../../errors.js';
import type { Side } from '../../notation/attacks.js';
import {
  type Legend,
  MAX_MAP_SQUARES,
  parseTrapMap,
  type TrapMap,
} from '../../notation/map/index.js';
import { plural } from '../../notation/text.js';
import {
  type Board,
  type FiniteBoard,
  isFiniteBoard,
  isSameSquare,
  type Square,
  squareCount,
  type Terrain,
} from '../../solver/board/index.js';
import { type BoardArg, CHESSBOARD, describeBoard, parseBoard } from './board.js';
import { checkEncoding, readNotation } from './notation.js';
import { parsePath } from './path.js';
import { parsePiece, type PieceArg } from './piece.js';
import { readPosition, trapsOfPosition } from './position.js';
import { checkTrapsOnHugeBoard } from './search.js';
import { parseSquare, parseSquares, type SquareArg } from './square.js';
import { sortedSet, canonicalTraps } from './canonical-traps.js';

export interface TerrainArgs {
  readonly board?: BoardArg | null;
  readonly start?: SquareArg | null;
  readonly end?: SquareArg | null;
  readonly traps?: readonly SquareArg[] | null;
  readonly trapMap?: readonly string[] | null;
  readonly legend?: Legend | null;
  readonly fen?: string | null;
  readonly avoidAttacksBy?: Side | null;
  readonly piece?: PieceArg | null;
  readonly stops?: readonly SquareArg[] | null;
  readonly inOrder?: boolean | null;
  readonly path?: readonly SquareArg[] | null;
  readonly moves?: number | null;
}

type Endpoint = 'start' | 'end';
export type Endpoints = Partial<Record<Endpoint, Square>>;
/** These are the squares that a question is about, as opposed to its traps. */
export type NamedSquares = Endpoints & { stops?: Square[]; path?: readonly Square[] };
export type BoardQuestion = Terrain & { readonly start: Square };
export type PathQuestion = BoardQuestion & { readonly end: Square };

const MAX_TRAPS = 100_000;
const MAX_SYMBOLS = 500;
const MAX_SYMBOL_LENGTH = 100;

function checkLegend({ free, traps, start, end }: Legend): void {
  const lists = [free ?? [], traps ?? [], [start ?? '', end ?? '']];
  const isTooLong = (symbol: string): boolean => symbol.length > MAX_SYMBOL_LENGTH;
  if (!lists.some((list) => list.length > MAX_SYMBOLS || list.some(isTooLong))) return;
  throw overLimit(
    `legend may list at most ${MAX_SYMBOLS} symbols in free and in traps, each of at most ` +
      `${MAX_SYMBOL_LENGTH} characters. Use legend.otherwise for the rest.`,
  );
}

function readMap({ trapMap, legend }: TerrainArgs, board: Board | undefined): TrapMap {
  if (trapMap == null) {
    if (legend != null) throw badInput('legend needs trapMap, the map whose cells it names.');
    return { rows: [] };
  }
  checkLegend(legend ?? {});
  const size = board !== undefined && isFiniteBoard(board) ? board : undefined;
  const text = trapMap.join('\n');
  checkEncoding('trapMap', text);
  const map = readNotation('trapMap', text, () => parseTrapMap(text, legend ?? {}, size));
  if (map.rows.length > 0 || trapMap.length === 0) return map;
  // A blank map is often a failed download, so it must not be answered as an empty board.
  throw badInput('trapMap is blank. Leave it out for a board with no traps.');
}

/**
 * Reads the terrain, and each `wanted` endpoint that is given or is marked on the map. A caller
 * whose endpoints are in other arguments passes `readEndpoints`, to be run once the board is known.
 */
export function parseTerrain(
  args: TerrainArgs,
  wanted: readonly Endpoint[],
  readEndpoints?: (board: Board) => Endpoints,
): Terrain & NamedSquares {
  const stated = parseBoard(args.board);
  const map = readMap(args, stated);
  const position = readPosition(args);
  const board = resolveBoard(stated, map, position !== undefined);

  const named: NamedSquares = { ...readEndpoints?.(board) };
  for (const endpoint of wanted) {
    const arg = args[endpoint];
    named[endpoint] = arg == null ? map[endpoint] : parseSquare(endpoint, arg, board);
  }
  if (args.stops != null) named.stops = parseSquares('stops', args.stops, board);
  if (args.path != null) {
    named.path = parsePath(args.path, board, named.start);
    named.start ??= named.path[0];
  }
  checkLoneMark(map, named);

  const piece = parsePiece(args.piece);
  let list = sortedSet(parseSquares('traps', args.traps ?? [], board));
  checkTrapCount(list, { board, piece });
  if (position !== undefined) {
    list = sortedSet([...list, ...trapsOfPosition(position, named, args)]);
  }
  const hasNoTraps = map.rows.length === 0 && list.length === 0;
  const terrain = hasNoTraps ? { board } : canonicalTraps(board, map.rows, list);
  return Object.assign(named, terrain, { piece });
}

/** A map's only mark, such as B, may mean a barrier, unless the question starts or ends on it. */
function checkLoneMark({ loneMark, start, end }: TrapMap, named: Endpoints): void {
  const square = start ?? end;
  if (loneMark === undefined || square === undefined) return;
  if ([named.start, named.end].some((given) => given && isSameSquare(given, square))) return;
  throw badInput(
    `trapMap has a lone "${loneMark}", which is not the question's start or end, and may be a ` +
      'barrier or a hole. Name it in legend, under free or traps.',
  );
}

export function parseBoardQuestion(args: TerrainArgs): BoardQuestion {
  return requireEndpoint('start', parseTerrain(args, ['start']), args);
}

export function parsePathQuestion(args: TerrainArgs): PathQuestion {
  const question = requireEndpoint('start', parseTerrain(args, ['start', 'end']), args);
  return requireEndpoint('end', question, args);
}

export function requireEndpoint<Which extends Endpoint, Question extends Endpoints>(
  endpoint: Which,
  question: Question,
  { legend }: TerrainArgs,
): Question & Record<Which, Square> {
  if (question[endpoint] !== undefined) return question as Question & Record<Which, Square>;
  const mark = endpoint === 'start' ? 'S' : 'E';
  // With `otherwise`, S and E are ordinary cells, so the legend must name the mark.
  const advice = legend?.otherwise
    ? `name its mark in legend, as in { ${endpoint}: "${mark}" }`
    : `mark its square in trapMap with ${mark}`;
  throw badInput(
    `${endpoint} is missing. Give it as an argument, such as { name: "g1" }, or ${advice}.`,
  );
}

/** Returns the board on which `board`, `trapMap` and `fen` agree, which is 8 by 8 by default. */
function resolveBoard(board: Board | undefined, { rows }: TrapMap, hasFen: boolean): Board {
  const drawn = rows[0] === undefined ? undefined : { rows: rows.length, cols: rows[0].length };
  if (drawn !== undefined && board !== undefined && !isSameBoard(board, drawn)) {
    throw badInput(
      `trapMap has ${plural(drawn.rows, 'row')} and ${plural(drawn.cols, 'column')}, ` +
        `but board is ${describeBoard(board)}. ` +
        'Make them agree, leave board out, or list the squares in traps.',
    );
  }
  const fitted = drawn ?? board ?? CHESSBOARD;
  if (!hasFen || isSameBoard(fitted, CHESSBOARD)) return fitted;
  throw badInput(
    `fen is a position on 8x8, but ${drawn === undefined ? 'board' : 'trapMap'} is ` +
      `${describeBoard(fitted)}. Make them agree, or leave one out.`,
  );
}

function isSameBoard(board: Board, { rows, cols }: FiniteBoard): boolean {
  return isFiniteBoard(board) && board.rows === rows && board.cols === cols;
}

function checkTrapCount(traps: Square[], terrain: Terrain): void {
  if (traps.length <= MAX_TRAPS) return;
  // A huge board has a lower limit, which is then the one to name.
  checkTrapsOnHugeBoard({ ...terrain, traps });
  const advice = squareCount(terrain.board) <= MAX_MAP_SQUARES ? ' Give more as a trapMap.' : '';
  checkListed('traps', traps.length, MAX_TRAPS, 'squares', advice);
}
