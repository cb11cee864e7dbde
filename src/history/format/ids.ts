import { v7 } from 'uuid';
import { sha256 } from '../platform.js';

const ID_BYTES = 16;

// Random bytes are fetched in bulk, since each call to the system is costly.
const randomPool = new Uint8Array(256 * ID_BYTES);
let usedBytes = 0;

export function newId(): string {
  usedBytes %= randomPool.length;
  if (usedBytes === 0) crypto.getRandomValues(randomPool);
  return v7({ random: randomPool.subarray(usedBytes, (usedBytes += ID_BYTES)) });
}

/** A retry finds its records by this version 8 UUID, so the derivation must never change. */
export function keyedRequestId(caller: string | null, idempotencyKey: string): string {
  const hex = sha256(JSON.stringify([caller, idempotencyKey]));
  const variant = (8 + (parseInt(hex.charAt(16), 16) % 4)).toString(16);
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, `$1-$2-8$3-${variant}$4-$5`);
}

/** Only `keyedRequestId` makes UUIDs whose version digit is 8. */
export function isKeyedRequestId(requestId: string): boolean {
  return requestId[14] === '8';
}

/** Returns the UUID in its stored form, or undefined if the text is not a UUID. */
export function normalizeId(text: string): string | undefined {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text) ? text.toLowerCase() : undefined;
}
