import * as z from 'zod/mini';
import { type Traps, trapsAt } from '../board/model/traps';

const Square = z.object({ row: z.int(), col: z.int() });
const Side = z.int().check(z.positive());

const Terrain = z.object({
  board: z.union([z.object({ rows: Side, cols: Side }), z.object({ infinite: z.literal(true) })]),
  start: z.optional(Square),
  end: z.optional(Square),
  stops: z.optional(z.array(Square)),
  traps: z.optional(z.array(Square)),
  trapMap: z.optional(z.array(z.string())),
  /** The moves that checkPath was given to judge. */
  path: z.optional(z.array(Square)),
});

/** What a record's input says of its board. */
export type Terrain = z.infer<typeof Terrain>;

export function terrainOf(input: unknown): Terrain | undefined {
  return z.safeParse(Terrain, input).data;
}

export function trapsOf({ traps = [], trapMap = [] }: Terrain): Traps {
  const mapped = trapMap.flatMap((cells, row) =>
    Array.from(cells.matchAll(/#/g), ({ index }) => ({ row, col: index })),
  );
  return trapsAt([...traps, ...mapped]);
}
