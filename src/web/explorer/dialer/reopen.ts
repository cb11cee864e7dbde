import * as z from 'zod/mini';
import { opener, type Openers } from '../shell/opener';
import { PAGE_INPUT } from '../ui/paging';
import { dialerLink, STRATEGIES } from './link';

const LABEL = 'Put on the dialer';
const DIGITS = { length: z.int(), startDigit: z.optional(z.int()), endDigit: z.optional(z.int()) };
const Count = z.strictObject({
  ...DIGITS,
  modulus: z.optional(z.string()),
  strategy: z.optional(z.enum(STRATEGIES)),
});

export const DIALER_OPENERS: Openers = {
  DIALER_COUNT: opener(LABEL, Count, dialerLink),
  DIALER_NUMBERS: opener(LABEL, z.strictObject({ ...DIGITS, ...PAGE_INPUT }), dialerLink),
};
