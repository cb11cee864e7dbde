import type { Json, JsonObject } from '../history/format/canonical-json.js';

/** Arguments up to this long are read in about a millisecond, even as a drawing of short rows. */
export const SMALL_LENGTH = 1024;

/** About the length of a value as JSON, and never more. */
export function lengthOf(value: Json | undefined): number {
  if (typeof value !== 'object' || value === null) {
    return typeof value === 'string' ? value.length + 2 : 1;
  }
  let length = 1;
  if (Array.isArray(value)) {
    for (const item of value as Json[]) length += 1 + lengthOf(item);
  } else {
    const object = value as JsonObject;
    for (const key in object) length += 1 + lengthOf(object[key]);
  }
  return length;
}
