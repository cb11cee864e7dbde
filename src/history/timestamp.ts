import { z } from 'zod';

const rfc3339 = z.iso.datetime({ offset: true });
/** Without seconds a time is ISO 8601, but not RFC 3339. */
const HAS_SECONDS = /T\d\d:\d\d:\d\d/;

/** Undefined unless the text is RFC 3339. `new Date` alone would guess at a missing offset. */
export function parseTimestamp(text: string): Date | undefined {
  const upper = text.toUpperCase();
  return rfc3339.safeParse(upper).success && HAS_SECONDS.test(upper) ? new Date(upper) : undefined;
}
