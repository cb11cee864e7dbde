import { type ApiError, badInput, overLimit } from '../../errors.js';
import { counted, grouped } from '../../notation/text.js';
import {
  type Board,
  hasTraps,
  isFiniteBoard,
  isOnBoard,
  isTrap,
  MAX_GRID_SQUARES,
  SearchBudgetError,
  type Square,
  squareCount,
  type Terrain,
  trapCount,
} from '../../solver/board/index.js';
import { type BoardArg, checkBoard, CHESSBOARD, describeBoard, parseBoard } from './board.js';
import { checkSquare, coordinates, parseSquare, type SquareArg } from './square.js';
import { drawTraps, listTraps, parseTrapMap } from './trap-map.js';

export interface BoardQuestionArgs {
  readonly board?: BoardArg | null;
  readonly start: SquareArg;
  readonly traps?: readonly SquareArg[] | null;
  readonly trapMap?: readonly string[] | null;
}

export type BoardQuestion = Terrain & { readonly start: Square };

const MAX_TRAPS = 100_000;
/** A board too large for a grid is searched by a method whose cost grows with its traps. */
const MAX_TRAPS_OFF_GRID = 10_000;

/** What the three board questions have in common, in its canonical spelling. */
export function parseBoardQuestion(args: BoardQuestionArgs): BoardQuestion {
  const given = parseBoard(args.board);
  const map = args.trapMap == null ? [] : parseTrapMap(args.trapMap);
  const board = fitBoard(given, map);
  const start = parseSquare('start', args.start, board);
  const list = args.traps == null ? [] : parseTrapList(args.traps, board);
  if (map.length === 0 && list.length === 0) return { board, start };
  return { ...spellTraps(board, map, list), start };
}

export function checkBoardQuestion(question: BoardQuestion): void {
  const { board, start, traps = [] } = question;
  checkBoard(board);
  checkSquare('start', start, board);
  checkTraps(traps, board);
  if (isTrap(question, start)) {
    throw badInput(
      `start (${coordinates(start)}) is a trap. The knight must start on a free square.`,
    );
  }
  if (traps.length > MAX_TRAPS_OFF_GRID && squareCount(board) > MAX_GRID_SQUARES) {
    throw overLimit(
      `traps may list at most ${grouped(MAX_TRAPS_OFF_GRID)} squares on a board of over ` +
        `${grouped(MAX_GRID_SQUARES)} squares, but lists ${grouped(traps.length)}.`,
    );
  }
}

const CHEAP_SEARCH_SQUARES = 64 ** 2;

export function isSmall({ board }: Terrain): boolean {
  return squareCount(board) <= CHEAP_SEARCH_SQUARES;
}

/** Without traps there is a formula for any size. */
export function isCheapToSearch(terrain: Terrain): boolean {
  return !hasTraps(terrain) || isSmall(terrain);
}

export function explainSearchError(error: unknown): ApiError | undefined {
  if (!(error instanceof SearchBudgetError)) return undefined;
  return overLimit('These traps need more memory than one search may take. Give fewer of them.');
}

/** Such as "8x8, 3 traps". */
export function describeTerrain(terrain: Terrain): string {
  const traps = trapCount(terrain);
  return describeBoard(terrain.board) + (traps === 0 ? '' : `, ${counted(traps, 'trap')}`);
}

function fitBoard(board: Board | undefined, map: readonly string[]): Board {
  if (map[0] === undefined) return board ?? CHESSBOARD;
  const drawn = { rows: map.length, cols: map[0].length };
  if (board === undefined) return drawn;
  if (isFiniteBoard(board) && board.rows === drawn.rows && board.cols === drawn.cols) return drawn;
  throw badInput(
    `trapMap has ${counted(drawn.rows, 'row')} and ${counted(drawn.cols, 'column')}, but board is ` +
      `${describeBoard(board)}. Make them agree, leave board out, or list the squares in traps.`,
  );
}

function parseTrapList(args: readonly SquareArg[], board: Board): Square[] {
  const sorted = args
    .map((arg, index) => parseSquare(`traps[${index}]`, arg, board))
    .sort(byRowThenColumn);
  const distinct = sorted.filter(
    ({ row, col }, index) => row !== sorted[index - 1]?.row || col !== sorted[index - 1]?.col,
  );
  if (distinct.length > MAX_TRAPS) {
    throw overLimit(
      `traps may list at most ${grouped(MAX_TRAPS)} squares, but lists ` +
        `${grouped(distinct.length)}. Give more as a trapMap.`,
    );
  }
  return distinct;
}

function checkTraps(traps: readonly Square[], board: Board): void {
  for (const trap of traps) checkSquare('A square in traps', trap, board);
}

function spellTraps(board: Board, map: string[], list: Square[]): Terrain {
  const isListed = map.length === 0 && !isSpelledAsMap(list.length, board);
  if (isListed || !isFiniteBoard(board)) return { board, traps: list };

  checkBoard(board);
  const onBoard = list.filter((trap) => isOnBoard(board, trap));
  const trapMap = onBoard.length === 0 && map.length > 0 ? map : drawTraps(board, map, onBoard);
  const offBoard = list.filter((trap) => !isOnBoard(board, trap));
  const count = trapCount({ board, trapMap }) + offBoard.length;
  if (count === 0) return { board };
  if (!isSpelledAsMap(count, board)) {
    return { board, traps: [...listTraps(trapMap), ...offBoard].sort(byRowThenColumn) };
  }
  // A map cannot spell these.
  checkTraps(offBoard, board);
  return { board, trapMap };
}

function byRowThenColumn(a: Square, b: Square): number {
  return a.row - b.row || a.col - b.col;
}

/** Part of the history format, since it fixes `inputHash`: these numbers do not follow the limits. */
function isSpelledAsMap(traps: number, board: Board): boolean {
  const squares = squareCount(board);
  return traps > 100_000 || (traps > 1000 && squares <= 2048 ** 2 && squares <= 20 * traps);
}
