import { badInput, checkRange } from '../../errors.js';
import { plural } from '../../notation/text.js';
import type { DialerQuestion } from '../../solver/dialer/index.js';

export interface DialerQuestionArgs {
  readonly length: number;
  readonly startDigit?: number | null;
  readonly endDigit?: number | null;
}

export function parseDialerQuestion(args: DialerQuestionArgs): DialerQuestion {
  const { length, startDigit, endDigit } = args;
  return { length, startDigit: startDigit ?? undefined, endDigit: endDigit ?? undefined };
}

export function checkDialerQuestion({ length, startDigit, endDigit }: DialerQuestion): void {
  checkRange('length', length, 1);
  for (const [name, digit] of Object.entries({ startDigit, endDigit })) {
    if (digit !== undefined && (digit < 0 || digit > 9)) {
      throw badInput(`${name} must be a digit from 0 to 9, but is ${digit}.`);
    }
  }
}

export function describeDialerQuestion({ length, startDigit, endDigit }: DialerQuestion): string {
  return (
    plural(length, 'digit') +
    (startDigit === undefined ? '' : ` from ${startDigit}`) +
    (endDigit === undefined ? '' : ` to ${endDigit}`)
  );
}
