import * as z from 'zod/mini';
import type { ComputationKind } from '../../api/generated';
import { DEFAULT_MAX_MOVES } from './link';
import { KNIGHT, pieceOf } from './piece';
import { defaultEnd } from './presets';
import type { BoardState, Mode } from './state';
import { trapsOnMap } from './trap-map';
import { trapsAt } from './traps';

const MODE_BY_KIND: Partial<Record<ComputationKind, Mode>> = {
  SHORTEST_PATH: 'path',
  PATH_COUNT: 'count',
  ALL_SHORTEST_PATHS: 'count',
  DISTANCE_MAP: 'distances',
  REACHABLE_COUNT: 'reach',
  SHORTEST_ROUTE: 'route',
  CHECK_PATH: 'practice',
};

const Square = z.object({ row: z.int(), col: z.int() });
const RowsAndCols = z.strictObject({ rows: z.int(), cols: z.int() });
/** The server stores the input of a board computation in this form. */
const Input = z.looseObject({
  board: z.union([RowsAndCols, z.object({ infinite: z.literal(true) })]),
  piece: z.optional(z.object({ oneWay: z.array(RowsAndCols) })),
  start: Square,
  end: z.optional(Square),
  traps: z.optional(z.array(Square)),
  trapMap: z.optional(z.array(z.string())),
  stops: z.optional(z.array(Square)),
  inOrder: z.optional(z.boolean()),
  path: z.optional(z.array(Square)),
  maxMoves: z.optional(z.int()),
  offset: z.optional(z.string().check(z.regex(/^\d+$/))),
  limit: z.optional(z.int()),
});

export interface RecordedBoard {
  readonly state: BoardState;
  /** This is false if the input has an argument that the page cannot send, such as a modulus. */
  readonly isExact: boolean;
}

/** Turns a successful record's input back into the page's state, if it is about a board. */
export function recordedBoard(kind: ComputationKind, stored: unknown): RecordedBoard | undefined {
  const [mode, input] = [MODE_BY_KIND[kind], z.safeParse(Input, stored).data];
  if (!mode || !input) return undefined;
  const board = 'infinite' in input.board ? 'infinite' : input.board;
  // The state always has an end, so an input without one gets the default, which is not sent.
  const { start, end = defaultEnd(board), stops = [], inOrder = false, path = [] } = input;
  const { offset, limit, maxMoves = DEFAULT_MAX_MOVES } = input;
  const page = offset === undefined || limit === undefined ? undefined : { offset, limit };
  const traps = input.trapMap ? trapsOnMap(input.trapMap) : trapsAt(input.traps ?? []);
  const state: BoardState = {
    scene: { board, start, end, traps },
    piece: input.piece ? pieceOf(input.piece) : KNIGHT,
    mode,
    maxMoves,
    selection: { index: BigInt(offset ?? 0), page },
    route: { stops, inOrder, endsAtFlag: input.end !== undefined || !input.stops },
    played: path.slice(1),
  };
  return { state, isExact: Object.keys(input).every((name) => name in Input.shape) };
}
