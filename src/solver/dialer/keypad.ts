/** With no `startDigit` or `endDigit`, any digit will do. */
export type DialerQuestion = {
  /** The length is in digits, not hops, and is at least 1. */
  readonly length: number;
  readonly startDigit?: number;
  readonly endDigit?: number;
};

/**
 * HOPS[digit] lists the digits that are a knight's move away on the keypad, in ascending order.
 *
 *     1 2 3
 *     4 5 6
 *     7 8 9
 *       0
 */
export const HOPS: readonly (readonly number[])[] = [
  [4, 6],
  [6, 8],
  [7, 9],
  [4, 8],
  [0, 3, 9],
  [],
  [0, 1, 7],
  [2, 6],
  [1, 3],
  [2, 4],
];

export const DIGITS: readonly number[] = HOPS.map((_, digit) => digit);

export function firstDigits({ startDigit }: DialerQuestion): readonly number[] {
  return startDigit === undefined ? DIGITS : [startDigit];
}

export function mayEndOn({ endDigit }: DialerQuestion, digit: number): boolean {
  return endDigit === undefined || endDigit === digit;
}
