import { modulo } from '../modular.js';
import { type DialerQuestion, DIGITS, firstDigits, HOPS, mayEndOn } from './keypad.js';

/** Entry d counts the ways to finish a phone number from digit d, in a given number of hops. */
export type Completions = readonly bigint[];

export function countByDynamicProgramming(question: DialerQuestion, modulus?: bigint): bigint {
  let completions = withNoHops(question);
  for (let hops = 1; hops < question.length; hops++) {
    completions = withOneMoreHop(completions, modulus);
  }
  return modulo(sumOver(firstDigits(question), completions), modulus);
}

export function withNoHops(question: DialerQuestion): Completions {
  return DIGITS.map((digit) => (mayEndOn(question, digit) ? 1n : 0n));
}

export function withOneMoreHop(completions: Completions, modulus?: bigint): Completions {
  return HOPS.map((targets) => modulo(sumOver(targets, completions), modulus));
}

function sumOver(digits: readonly number[], completions: Completions): bigint {
  return digits.reduce((sum, digit) => sum + completions[digit]!, 0n);
}
