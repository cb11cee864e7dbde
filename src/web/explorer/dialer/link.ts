import { DialerStrategy } from '../api/generated';
import { linkTo, oneOf, readLink, type UnreadParams } from '../shell/link';
import { type PageParams, readPageParams } from '../ui/paging';
import { parseInt32, parseInteger } from '../ui/parse-whole';

/** Values out of range are left for the server to reject. */
export interface DialerState extends PageParams {
  readonly length: number;
  readonly startDigit?: number;
  readonly endDigit?: number;
  readonly modulus?: string;
  readonly strategy?: DialerStrategy;
}

export const STRATEGIES = Object.values(DialerStrategy);

const PHONE_NUMBER_LENGTH = 7;

export function dialerLink(state: DialerState): string {
  const { length, startDigit: first, endDigit: last, modulus, strategy, offset, limit } = state;
  return linkTo('dialer', { length, first, last, modulus, strategy, offset, limit });
}

export function parseDialerLink(search: string): DialerState & { readonly unread: UnreadParams } {
  return readLink(search, (read) => ({
    length: read('length', parseInt32) ?? PHONE_NUMBER_LENGTH,
    startDigit: read('first', parseInt32),
    endDigit: read('last', parseInt32),
    modulus: read('modulus', parseInteger),
    strategy: read('strategy', oneOf(STRATEGIES)),
    ...readPageParams(read),
  }));
}
