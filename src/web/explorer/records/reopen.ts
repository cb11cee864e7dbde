import * as z from 'zod/mini';
import type { ComputationKind } from '../api/generated';
import { boardLink, DEFAULT_MAX_MOVES, type Mode } from '../board/model/link';
import { farCorner } from '../board/model/scene';
import { readMap } from '../board/model/trap-map';
import { NO_TRAPS, withTraps } from '../board/model/traps';
import { dialerLink } from '../dialer/link';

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

const DialerInput = z.object({
  length: z.int().check(z.nonnegative()),
  startDigit: z.optional(z.int().check(z.gte(0), z.lte(9))),
  endDigit: z.optional(z.int().check(z.gte(0), z.lte(9))),
  modulus: z.optional(z.string()),
  offset: z.optional(z.string()),
});

interface Place {
  readonly label: string;
  readonly link: string;
}

const OPENERS: Partial<Record<ComputationKind, (input: unknown) => Place | undefined>> = {
  SHORTEST_PATH: (input) => onBoard(input, 'path'),
  DISTANCE_MAP: (input) => onBoard(input, 'distances'),
  REACHABLE_COUNT: (input) => onBoard(input, 'reach'),
  DIALER_COUNT: onDialer,
  DIALER_NUMBERS: onDialer,
};

/** Where a record's question can be seen again. Nowhere, if it was too malformed to draw. */
export function reopen(kind: ComputationKind, input: unknown): Place | undefined {
  return OPENERS[kind]?.(input);
}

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

function onDialer(input: unknown): Place | undefined {
  const { data } = DialerInput.safeParse(input);
  return data && { label: 'Put on the dialer', link: dialerLink(data) };
}
