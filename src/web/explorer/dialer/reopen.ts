import * as z from 'zod/mini';
import type { Openers, Place } from '../shell/place';
import { dialerLink } from './link';

const DialerInput = z.object({
  length: z.int().check(z.nonnegative()),
  startDigit: z.optional(z.int().check(z.gte(0), z.lte(9))),
  endDigit: z.optional(z.int().check(z.gte(0), z.lte(9))),
  modulus: z.optional(z.string()),
  offset: z.optional(z.string()),
});

export const DIALER_OPENERS: Openers = { DIALER_COUNT: onDialer, DIALER_NUMBERS: onDialer };

function onDialer(input: unknown): Place | undefined {
  const { data } = DialerInput.safeParse(input);
  return data && { label: 'Put on the dialer', link: dialerLink(data) };
}
