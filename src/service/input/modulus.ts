// A modulus may be too large for a number, so an input holds it as a decimal string.
import { badInput, overLimit } from '../../errors.js';
import { abbreviate, plural, formatInteger } from '../../notation/text.js';

const MAX_DIGITS = 1000;

export function checkModulus(modulus: string | undefined): void {
  if (modulus === undefined) return;
  if (modulus === '0' || modulus.startsWith('-')) {
    throw badInput(`modulus must be at least 1, but is ${abbreviate(modulus)}.`);
  }
  if (modulus.length > MAX_DIGITS) {
    throw overLimit(
      `modulus may have at most ${formatInteger(MAX_DIGITS)} digits, ` +
        `but is ${abbreviate(modulus)}.`,
    );
  }
}

export function modulusOf({ modulus }: { readonly modulus?: string }): bigint | undefined {
  return modulus === undefined ? undefined : BigInt(modulus);
}

export function describeModulus(modulus: string | undefined): string {
  return modulus === undefined ? '' : `, modulo ${abbreviate(modulus)}`;
}

export function describeCount(count: string, noun: string, modulus: string | undefined): string {
  return modulus === undefined ? plural(count, noun) : `remainder ${abbreviate(count)}`;
}
