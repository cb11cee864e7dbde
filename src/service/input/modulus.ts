// Any count may be taken under a modulus. Inside the server, the modulus is a decimal string.
import { badInput, overLimit } from '../../errors.js';
import { abbreviate, plural, grouped } from '../../notation/text.js';

const MAX_DIGITS = 1000;

export function checkModulus(modulus: string | undefined): void {
  if (modulus === undefined) return;
  if (modulus === '0' || modulus.startsWith('-')) {
    throw badInput(`modulus must be at least 1, but is ${abbreviate(modulus)}.`);
  }
  if (modulus.length > MAX_DIGITS) {
    throw overLimit(
      `modulus may have at most ${grouped(MAX_DIGITS)} digits, but is ${abbreviate(modulus)}.`,
    );
  }
}

export function modulusOf({ modulus }: { readonly modulus?: string }): bigint | undefined {
  return modulus === undefined ? undefined : BigInt(modulus);
}

/** Returns the words that end an input's summary. */
export function describeModulus(modulus: string | undefined): string {
  return modulus === undefined ? '' : `, modulo ${abbreviate(modulus)}`;
}

/** Returns a text such as "108 paths" or "remainder 3". */
export function describeCount(count: string, noun: string, modulus: string | undefined): string {
  return modulus === undefined ? plural(count, noun) : `remainder ${abbreviate(count)}`;
}
