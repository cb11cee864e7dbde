import { badInput, checkRange } from '../../errors.js';
import { abbreviate } from '../../notation/text.js';

export interface PageArgs {
  readonly offset?: string | null;
  readonly limit?: number | null;
}

export type PageInput = { readonly offset: string; readonly limit: number };

const DEFAULT_LIMIT = 100;
const MAX_LIMIT = 1000;

export function parsePage({ offset, limit }: PageArgs): PageInput {
  return { offset: offset ?? '0', limit: limit ?? DEFAULT_LIMIT };
}

export function checkPage({ offset, limit }: PageInput): void {
  checkRange('limit', limit, 0, MAX_LIMIT);
  if (offset.startsWith('-'))
    throw badInput(`offset must be at least 0, but is ${abbreviate(offset)}.`);
}

/** An offset is cut to this many digits: no list is that long, and converting more is slow. */
const MAX_OFFSET_DIGITS = 100_000;

export function offsetOf({ offset }: PageInput): bigint {
  return BigInt(offset.slice(0, MAX_OFFSET_DIGITS));
}

export function isCheapPage({ offset, limit }: PageInput): boolean {
  return limit <= DEFAULT_LIMIT && offset.length <= 100;
}

export function describePage({ offset, limit }: PageInput): string {
  return `, ${limit} at offset ${abbreviate(offset)}`;
}
