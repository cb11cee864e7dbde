import { HOPS, type DialerQuestion } from './keypad.js';

/** Counts one digit at a time, keeping how many numbers so far end on each digit. */
export function countByDynamicProgramming(question: DialerQuestion): bigint {
  const { length, startDigit, endDigit } = question;
  let endingOn: bigint[] = HOPS.map((_, digit) => ((startDigit ?? digit) === digit ? 1n : 0n));
  for (let dialled = 1; dialled < length; dialled++) {
    // A hop can be made in either direction, so a digit's targets are also its sources.
    endingOn = HOPS.map((sources) => sources.reduce((sum, source) => sum + endingOn[source]!, 0n));
  }
  return endDigit === undefined ? endingOn.reduce((sum, ways) => sum + ways) : endingOn[endDigit]!;
}
