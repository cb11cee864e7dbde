import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  distanceMap,
  reachableCount,
  shortestPath,
  type Square,
  type Terrain,
} from '../../src/solver/board/index.js';
import { dialerCount, dialerNumbers } from '../../src/solver/dialer/index.js';

type Pair = [row: number, col: number];
type Input = {
  board?: 'infinite' | 'quarter-plane';
  n?: number;
  start?: Pair;
  end?: Pair;
  traps?: Pair[];
  digits?: number | string;
  modulus?: number;
};
type Entry = { source: string; problem: string; input: Input; expected: unknown };

const entries = JSON.parse(
  readFileSync(new URL('../support/published-values.json', import.meta.url), 'utf8'),
) as Entry[];

const toSquare = ([row, col]: Pair = [0, 0]): Square => ({ row, col });

function toTerrain({ board, n = 1e9, traps }: Input): Terrain {
  if (board === 'infinite') return { board: { infinite: true } };
  return { board: { rows: n, cols: n }, ...(traps && { traps: traps.map(toSquare) }) };
}

function dial(length: number, modulus?: number): number {
  return Number(dialerCount({ length }, 'DOUBLING', modulus ? BigInt(modulus) : undefined));
}

const checks: Record<string, (input: Input, expected: unknown) => void> = {
  reachableCount(input, expected) {
    const count = (maxMoves: number): number =>
      Number(reachableCount(toTerrain(input), toSquare(input.start), maxMoves));
    expect((expected as number[]).map((_, maxMoves) => count(maxMoves))).toEqual(expected);
  },
  distance(input, expected) {
    const path = shortestPath(toTerrain(input), toSquare(input.start), toSquare(input.end));
    expect(path?.moves ?? -1).toBe(expected);
  },
  distanceGrid({ n, start }, expected) {
    const { distances } = distanceMap({ board: { rows: n!, cols: n! } }, toSquare(start));
    expect(distances).toEqual(expected);
  },
  dialerCount({ digits, modulus }, expected) {
    if (typeof digits === 'number') expect(dial(digits, modulus)).toBe(expected);
    else expect((expected as number[]).map((_, index) => dial(index + 1))).toEqual(expected);
  },
  dialerNumbers({ digits }, expected) {
    expect(dialerNumbers({ length: digits as number }, 0n, 100).numbers).toEqual(expected);
  },
};

describe('published values', () => {
  it.each(entries)('$source: $problem $input', ({ problem, input, expected }) => {
    checks[problem]!(input, expected);
  });
});
