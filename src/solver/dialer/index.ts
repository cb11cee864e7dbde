// In the dialer puzzle, a knight hops about a phone's keypad and dials each digit that it stands
// on. This folder counts and lists the numbers that it can dial.
import { countByDoubling } from './doubling.js';
import { countByDynamicProgramming } from './dynamic-programming.js';
import {
  countByBacktracking,
  countByPureRecursion,
  countByRecursiveAddition,
} from './enumeration.js';
import type { DialerQuestion } from './keypad.js';

export type { DialerQuestion };
export { dialerNumbers } from './numbers.js';

type Counter = (question: DialerQuestion, modulus?: bigint) => bigint;

const COUNTERS = {
  PURE_RECURSIVE: countByPureRecursion,
  RECURSIVE_ADDITION: countByRecursiveAddition,
  BACKTRACK: countByBacktracking,
  DYNAMIC_PROGRAMMING: countByDynamicProgramming,
  DOUBLING: countByDoubling,
} satisfies Record<string, Counter>;

export type DialerStrategy = keyof typeof COUNTERS;
export const DIALER_STRATEGIES = Object.keys(COUNTERS) as readonly DialerStrategy[];

export function dialerCount(
  question: DialerQuestion,
  strategy: DialerStrategy,
  modulus?: bigint,
): bigint {
  return COUNTERS[strategy](question, modulus);
}
