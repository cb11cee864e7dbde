import { listPage } from '../listing.js';
import { withNoHops, withOneMoreHop } from './dynamic-programming.js';
import { type DialerQuestion, firstDigits, HOPS } from './keypad.js';

export type DialerPage = { readonly total: bigint; readonly numbers: string[] };

type Position = { readonly digit: number; readonly hopsLeft: number };

/** The numbers are listed in ascending order. */
export function dialerNumbers(question: DialerQuestion, offset: bigint, limit: number): DialerPage {
  const completionsByHops = [withNoHops(question)];
  while (completionsByHops.length < question.length) {
    completionsByHops.push(withOneMoreHop(completionsByHops.at(-1)!));
  }

  const positions = (digits: readonly number[], hopsLeft: number): Position[] =>
    hopsLeft < 0 ? [] : digits.map((digit) => ({ digit, hopsLeft }));
  const { total, items } = listPage<Position, string>(
    {
      first: positions(firstDigits(question), question.length - 1),
      next: ({ digit, hopsLeft }) => positions(HOPS[digit]!, hopsLeft - 1),
      waysFrom: ({ digit, hopsLeft }) => completionsByHops[hopsLeft]![digit]!,
    },
    offset,
    limit,
    (dialled) => dialled.map(({ digit }) => digit).join(''),
  );
  return { total, numbers: items };
}
