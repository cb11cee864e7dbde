import { countByDoubling } from './doubling.js';
import type { DialerQuestion } from './keypad.js';

export const DIALER_STRATEGIES = ['DOUBLING'] as const;
export type DialerStrategy = (typeof DIALER_STRATEGIES)[number];

type Counter = (question: DialerQuestion, modulus?: bigint) => bigint;

const COUNTERS: Record<DialerStrategy, Counter> = { DOUBLING: countByDoubling };

/** How many numbers a knight can dial: exactly, or reduced by a modulus of at least 1. */
export function dialerCount(
  question: DialerQuestion,
  strategy: DialerStrategy,
  modulus?: bigint,
): bigint {
  return COUNTERS[strategy](question, modulus);
}
