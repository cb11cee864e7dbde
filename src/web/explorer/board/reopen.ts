import * as z from 'zod/mini';
import type { Openers, Place } from '../shell/place';
import { boardLink, DEFAULT_MAX_MOVES, type Mode } from './model/link';
import { farCorner } from './model/scene';
import { readMap } from './model/trap-map';
import { NO_TRAPS, withTraps } from './model/traps';

const Square = z.object({ row: z.int(), col: z.int() });
const Side = z.int().check(z.positive());

const BoardInput = z.object({
  board: z.union([z.object({ rows: Side, cols: Side }), z.object({ infinite: z.literal(true) })]),
  start: Square,
  end: z.optional(Square),
  maxMoves: z.optional(z.int().check(z.nonnegative())),
  traps: z.optional(z.array(Square)),
  trapMap: z.optional(z.array(z.string())),
});

export const BOARD_OPENERS: Openers = {
  SHORTEST_PATH: (input) => onBoard(input, 'path'),
  DISTANCE_MAP: (input) => onBoard(input, 'distances'),
  REACHABLE_COUNT: (input) => onBoard(input, 'reach'),
};

function onBoard(input: unknown, mode: Mode): Place | undefined {
  const { data } = BoardInput.safeParse(input);
  if (data === undefined) return undefined;
  const map = data.trapMap ? readMap(data.trapMap.join('\n')) : { traps: NO_TRAPS };
  if ('problem' in map) return undefined;
  const board = 'infinite' in data.board ? 'infinite' : data.board;
  const end =
    data.end ??
    (board === 'infinite' ? { ...data.start, col: data.start.col + 1 } : farCorner(board));
  const scene = {
    board,
    start: data.start,
    end,
    traps: withTraps(map.traps, data.traps ?? [], true),
  } as const;
  return {
    label: 'Put on the board',
    link: boardLink({ scene, mode, maxMoves: data.maxMoves ?? DEFAULT_MAX_MOVES }),
  };
}
