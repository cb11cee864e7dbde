// GraphQL checks the types of arguments, but not those of an input that is read from a record.
import { z } from 'zod';

const int = z.int32();
const digits = z.string().regex(/^-?\d+$/);
const square = z.strictObject({ row: int, col: int });
// This is a board's size or a piece's move. It may pass 32 bits: a leap of -2³¹ also goes +2³¹.
const extent = z.strictObject({ rows: z.int(), cols: z.int() });

/** This lists every key of a canonical input. A key means the same in every kind that has it. */
const INPUT = z
  .strictObject({
    board: z.union([extent, z.strictObject({ infinite: z.literal(true) })]),
    piece: z.strictObject({ oneWay: z.array(extent) }),
    start: square,
    end: square,
    traps: z.union([z.array(square), z.array(int)]),
    trapMap: z.array(z.string()),
    from: z.array(square),
    to: z.array(square),
    stops: z.array(square),
    inOrder: z.boolean(),
    path: z.array(square),
    maxMoves: int,
    moves: int,
    length: int,
    startDigit: int,
    endDigit: int,
    strategy: z.string().regex(/^[A-Z_]+$/),
    stairs: int,
    steps: z.array(int),
    text: z.string(),
    modulus: digits,
    offset: digits,
    limit: int,
  })
  .partial();

export function hasCanonicalTypes(input: unknown): boolean {
  return INPUT.safeParse(input).success;
}
