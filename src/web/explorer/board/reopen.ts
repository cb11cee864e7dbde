import * as z from 'zod/mini';
import type { Openers, Place } from '../shell/place';
import { type Board, isSameBoard } from './model/board';
import { boardLink, type BoardState, DEFAULT_MAX_MOVES } from './model/link';
import { FIRST_PATH } from './model/listing';
import { farCorner } from './model/scene';
import { readMap } from './model/trap-map';
import { type Traps, trapsAt } from './model/traps';
import { boardOf, MOST_LISTED } from './model/variables';

// Each is strict: an argument that the board cannot show, such as a modulus, would be dropped, and
// the question would become another.
const Square = z.strictObject({ row: z.int32(), col: z.int32() });
const Side = z.int32().check(z.positive());
const Whole = z.int32().check(z.nonnegative());
const FromStart = z.strictObject({
  board: z.union([
    z.strictObject({ rows: Side, cols: Side }),
    z.strictObject({ infinite: z.literal(true) }),
  ]),
  start: Square,
  traps: z.optional(z.array(Square).check(z.maxLength(MOST_LISTED))),
  trapMap: z.optional(z.array(z.string().check(z.regex(/^[.#]+$/)))),
});
const WithinMoves = z.extend(FromStart, { maxMoves: Whole });
const BetweenEnds = z.extend(FromStart, { end: Square });
const OnePage = z.extend(BetweenEnds, {
  offset: z.string().check(z.regex(/^\d+$/)),
  limit: Whole,
});

type Input = z.infer<typeof FromStart> & { readonly end?: z.infer<typeof Square> };
type Shown = Pick<BoardState, 'mode'> & Partial<BoardState>;

export const BOARD_OPENERS: Openers = {
  SHORTEST_PATH: opener(BetweenEnds, () => ({ mode: 'path' })),
  PATH_COUNT: opener(BetweenEnds, () => ({ mode: 'count' })),
  ALL_SHORTEST_PATHS: opener(OnePage, ({ offset, limit }) => ({
    mode: 'count',
    listing: { index: BigInt(offset), page: { offset, limit } },
  })),
  DISTANCE_MAP: opener(FromStart, () => ({ mode: 'distances' })),
  REACHABLE_COUNT: opener(WithinMoves, ({ maxMoves }) => ({ mode: 'reach', maxMoves })),
};

function opener<Question extends Input>(
  schema: z.ZodMiniType<Question>,
  show: (question: Question) => Shown,
): (input: unknown) => Place | undefined {
  return (input) => {
    const { data } = schema.safeParse(input);
    if (data === undefined) return undefined;
    const board = boardOf(data);
    const traps = trapsOf(data, board);
    if (traps === undefined) return undefined;
    // A question with no end still has a flag on the board, which it does not ask about.
    const end = data.end ?? (board === 'infinite' ? { row: 7, col: 7 } : farCorner(board));
    const scene = { board, start: data.start, end, traps };
    return {
      label: 'Put on the board',
      link: boardLink({ scene, maxMoves: DEFAULT_MAX_MOVES, listing: FIRST_PATH, ...show(data) }),
    };
  };
}

/** Undefined for a map that was refused for how it was written, which the board would put right. */
function trapsOf({ traps, trapMap }: Input, board: Board): Traps | undefined {
  if (trapMap === undefined) return trapsAt(traps ?? []);
  const map = readMap(trapMap.join('\n'));
  return traps || 'problem' in map || !isSameBoard(map.board, board) ? undefined : map.traps;
}
