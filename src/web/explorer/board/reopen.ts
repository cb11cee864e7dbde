import * as z from 'zod/mini';
import { type Opener, opener, type Openers } from '../shell/opener';
import { boardLink, DEFAULT_MAX_MOVES } from './model/link';
import { KNIGHT, pieceOf } from './model/piece';
import { defaultEnd } from './model/presets';
import { isSame } from './model/square';
import type { Mode } from './model/state';
import { readMap } from './model/trap-map';
import { trapsAt } from './model/traps';
import { boardOf } from './model/variables';

const Square = z.object({ row: z.int(), col: z.int() });
const Extent = z.strictObject({ rows: z.int(), cols: z.int() });
/** The input of a board's record, in the canonical form in which it is stored. */
const Input = z.strictObject({
  board: z.union([Extent, z.object({ infinite: z.literal(true) })]),
  piece: z.optional(z.object({ oneWay: z.array(Extent) })),
  start: Square,
  end: z.optional(Square),
  traps: z.optional(z.array(Square)),
  trapMap: z.optional(z.array(z.string())),
  stops: z.optional(z.array(Square)),
  inOrder: z.optional(z.boolean()),
  path: z.optional(z.array(Square)),
  maxMoves: z.optional(z.int()),
  offset: z.optional(z.string()),
  limit: z.optional(z.int()),
});
type Input = z.infer<typeof Input>;

export const BOARD_OPENERS: Openers = {
  SHORTEST_PATH: onBoard('path'),
  PATH_COUNT: onBoard('count'),
  ALL_SHORTEST_PATHS: onBoard('count'),
  DISTANCE_MAP: onBoard('distances'),
  REACHABLE_COUNT: onBoard('reach'),
  SHORTEST_ROUTE: onBoard('route'),
  CHECK_PATH: onBoard('practice'),
};

function onBoard(mode: Mode): Opener {
  return opener('Put on the board', Input, (input) => linkOf(mode, input));
}

function linkOf(mode: Mode, input: Input): string | undefined {
  const board = boardOf(input);
  // A question with no end still has a flag on the board, which it does not ask about.
  const { start, end = defaultEnd(board), maxMoves = DEFAULT_MAX_MOVES, offset, limit } = input;
  const page = offset === undefined || limit === undefined ? undefined : { offset, limit };
  const listing = { index: BigInt(offset ?? 0), page };
  const map = input.trapMap && readMap(input.trapMap.join('\n'));
  const traps = map && 'traps' in map ? map.traps : trapsAt(input.traps ?? []);
  const { stops = [], inOrder = false, path = [] } = input;
  // The moves of Practice always begin on the start.
  if (path[0] && !isSame(path[0], start)) return undefined;
  return boardLink({
    scene: { board, start, end, traps },
    piece: input.piece ? pieceOf(input.piece) : KNIGHT,
    mode,
    maxMoves,
    listing,
    route: { stops, inOrder, endsAtFlag: mode !== 'route' || input.end !== undefined },
    played: path.slice(1),
  });
}
