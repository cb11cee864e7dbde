// GraphQL checks the types of arguments, but not those of an input that is read from a record.
import { z } from 'zod';

const int = z.int32();
const digits = z.string().regex(/^-?\d+$/);
const square = z.strictObject({ row: int, col: int });
// This is a board's size or a move. It may exceed 32 bits, as a leap of -2³¹ is mirrored to +2³¹.
const extent = z.strictObject({ rows: z.int(), cols: z.int() });

/** This lists every key that a record's input may have, whatever the kind of computation. */
const INPUT = z
  .strictObject({
    board: z.union([extent, z.strictObject({ infinite: z.literal(true) })]),
    piece: z.strictObject({ oneWay: z.array(extent) }),
    start: square,
    end: square,
    // A board's traps are squares, and a staircase's are the numbers of stairs.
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
