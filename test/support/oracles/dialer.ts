import type { DialerQuestion } from '../../../src/solver/dialer/index.js';

const KEYPAD = ['123', '456', '789', ' 0 '];

const KEYS = KEYPAD.flatMap((line, row) =>
  [...line].flatMap((key, col) => (key === ' ' ? [] : [{ digit: Number(key), row, col }])),
);

/** The hops are worked out from the keypad's shape, so that they check the solver's table. */
const HOPS = KEYS.flatMap((from) =>
  KEYS.filter((to) => Math.abs((to.row - from.row) * (to.col - from.col)) === 2).map(
    (to) => [from.digit, to.digit] as const,
  ),
);

/** Counts the numbers by plain dynamic programming, one digit at a time. */
export function plainDialerCount({ length, startDigit, endDigit }: DialerQuestion): bigint {
  let ways = new Array<bigint>(10).fill(startDigit === undefined ? 1n : 0n);
  if (startDigit !== undefined) ways[startDigit] = 1n;

  for (let dialled = 1; dialled < length; dialled++) {
    const next = new Array<bigint>(10).fill(0n);
    for (const [from, to] of HOPS) next[to]! += ways[from]!;
    ways = next;
  }
  return endDigit === undefined ? ways.reduce((sum, count) => sum + count) : ways[endDigit]!;
}

/** Lists every number that can be dialled, in sorted order. */
export function plainDialerNumbers({ length, startDigit, endDigit }: DialerQuestion): string[] {
  let numbers = KEYS.map(({ digit }) => String(digit));
  for (let dialled = 1; dialled < length; dialled++) {
    numbers = numbers.flatMap((number) =>
      HOPS.filter(([from]) => number.endsWith(String(from))).map(([, to]) => number + to),
    );
  }
  const [first, last] = [String(startDigit ?? ''), String(endDigit ?? '')];
  return numbers.filter((number) => number.startsWith(first) && number.endsWith(last)).sort();
}
