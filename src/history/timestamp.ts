import { z } from 'zod';

const rfc3339 = z.iso.datetime({ offset: true });
/** Without seconds a time is ISO 8601, but not RFC 3339. */
const HAS_SECONDS = /T\d\d:\d\d:\d\d/;
const BELOW_A_MILLISECOND = /\.\d{3}0*[1-9]/;

/**
 * Undefined unless the text is RFC 3339; `new Date` alone would guess at a missing offset. A finer
 * time is rounded up, which keeps "at or after" and "before" exact for records' whole milliseconds.
 */
export function parseTimestamp(text: string): Date | undefined {
  const upper = text.toUpperCase();
  if (!rfc3339.safeParse(upper).success || !HAS_SECONDS.test(upper)) return undefined;
  return new Date(Date.parse(upper) + Number(BELOW_A_MILLISECOND.test(upper)));
}
