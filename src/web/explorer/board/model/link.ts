import { linkTo } from '../../shell/link';
import { parseInteger, parseWhole } from '../../ui/parse-whole';
import { boardName, parseBoard } from './board';
import { FIRST_PATH, type Listing, parsePathNumber } from './listing';
import { CHESSBOARD } from './presets';
import { farCorner, type Scene } from './scene';
import { parseSquare } from './square';
import { decodeTraps, encodeTraps } from './trap-code';
import { NO_TRAPS } from './traps';

export const MODES = ['path', 'count', 'distances', 'reach'] as const;
export type Mode = (typeof MODES)[number];

export const DEFAULT_MAX_MOVES = 2;

export interface BoardState {
  readonly scene: Scene;
  readonly mode: Mode;
  readonly maxMoves: number;
  readonly listing: Listing;
}

export function boardLink({ scene, mode, maxMoves, listing }: BoardState): string {
  return linkTo('board', {
    size: boardName(scene.board),
    start: `${scene.start.row},${scene.start.col}`,
    end: `${scene.end.row},${scene.end.col}`,
    show: mode,
    k: maxMoves,
    path: listing.index === 0n ? undefined : String(listing.index + 1n),
    offset: listing.page?.offset,
    limit: listing.page?.limit,
    traps: encodeTraps(scene.traps),
  });
}

export function parseBoardLink(search: string): BoardState & { lostTraps: boolean } {
  const params = new URLSearchParams(search);
  const board = parseBoard(params.get('size') ?? '') ?? CHESSBOARD.board;
  const traps = decodeTraps(params.get('traps') ?? '');
  return {
    scene: {
      board,
      start: parseSquare(params.get('start') ?? '') ?? CHESSBOARD.start,
      end:
        parseSquare(params.get('end') ?? '') ??
        (board === 'infinite' ? CHESSBOARD.end : farCorner(board)),
      traps: traps ?? NO_TRAPS,
    },
    mode: MODES.find((mode) => mode === params.get('show')) ?? 'path',
    maxMoves: parseWhole(params.get('k')) ?? DEFAULT_MAX_MOVES,
    listing: parseListing(params),
    lostTraps: traps === undefined,
  };
}

function parseListing(params: URLSearchParams): Listing {
  const index = parsePathNumber(params.get('path') ?? '') ?? FIRST_PATH.index;
  const [offset, limit] = [parseInteger(params.get('offset')), parseWhole(params.get('limit'))];
  return offset === undefined || limit === undefined
    ? { index }
    : { index, page: { offset, limit } };
}
