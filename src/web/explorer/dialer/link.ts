import { linkTo } from '../shell/link';
import { parseWhole } from '../ui/parse-whole';

export interface DialerState {
  readonly length: number;
  readonly startDigit?: number;
  readonly endDigit?: number;
  readonly modulus?: string;
  readonly offset?: string;
}

const PHONE_NUMBER_LENGTH = 7;

export function dialerLink({ length, startDigit, endDigit, modulus, offset }: DialerState): string {
  return linkTo('dialer', { length, first: startDigit, last: endDigit, modulus, offset });
}

export function parseDialerLink(search: string): DialerState {
  const params = new URLSearchParams(search);
  return {
    length: parseWhole(params.get('length')) ?? PHONE_NUMBER_LENGTH,
    startDigit: parseWhole(params.get('first'), 0, 9),
    endDigit: parseWhole(params.get('last'), 0, 9),
    modulus: parseDigits(params.get('modulus') ?? ''),
    offset: parseDigits(params.get('offset') ?? ''),
  };
}

/** A whole number of any size. It may be grouped with commas. */
export function parseDigits(text: string): string | undefined {
  return /^\d+$/.exec(text.trim().replaceAll(',', ''))?.[0];
}
