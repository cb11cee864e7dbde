import { sumOver, withNoHops, withOneMoreHop } from './dynamic-programming.js';
import { type DialerQuestion, firstDigits, HOPS } from './keypad.js';

export type DialerPage = { readonly total: bigint; readonly numbers: string[] };

/**
 * Up to `limit` numbers in ascending order, after the first `offset`. The walk knows how many
 * numbers lie under each prefix, so it steps over those before the page without visiting them.
 */
export function dialerNumbers(question: DialerQuestion, offset: bigint, limit: number): DialerPage {
  const completionsByHops = [withNoHops(question)];
  while (completionsByHops.length < question.length) {
    completionsByHops.push(withOneMoreHop(completionsByHops.at(-1)!));
  }

  const numbers: string[] = [];
  let toSkip = offset;
  const extend = (prefix: string, digits: readonly number[]): void => {
    const hopsLeft = question.length - prefix.length - 1;
    for (const digit of digits) {
      if (numbers.length >= limit) return;
      const under = completionsByHops[hopsLeft]![digit]!;
      // A dead end has none under it, and is stepped over too.
      if (toSkip >= under) toSkip -= under;
      else if (hopsLeft === 0) numbers.push(prefix + String(digit));
      else extend(prefix + String(digit), HOPS[digit]!);
    }
  };
  extend('', firstDigits(question));
  return { total: sumOver(firstDigits(question), completionsByHops.at(-1)!), numbers };
}
