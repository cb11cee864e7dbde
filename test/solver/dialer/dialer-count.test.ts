import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIALER_STRATEGIES, dialerCount } from '../../../src/solver/dialer/index.js';
import { plainDialerCount } from '../../support/oracles/dialer.js';

const DIGITS = [undefined, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const ENUMERATING = ['PURE_RECURSIVE', 'RECURSIVE_ADDITION', 'BACKTRACK'];
const MODULI = [1n, 2n, 12n, 1024n, 1_000_000_007n];

describe.each(DIALER_STRATEGIES)('dialerCount by %s', (strategy) => {
  it.each([
    [1, 10n],
    [2, 20n],
    [3, 46n],
    [7, 1256n],
  ])('counts the numbers of length %i', (length, count) => {
    expect(dialerCount({ length }, strategy)).toBe(count);
  });

  it('counts 5 at length 1 only', () => {
    const counts = [1, 2, 9].map((length) => dialerCount({ length, startDigit: 5 }, strategy));
    expect(counts).toEqual([1n, 0n, 0n]);
  });

  it.each(DIGITS)('agrees with the reference from %s to every end digit', (startDigit) => {
    for (const endDigit of DIGITS) {
      for (let length = 1; length <= (ENUMERATING.includes(strategy) ? 9 : 24); length++) {
        const question = { length, startDigit, endDigit };
        const exact = plainDialerCount(question);
        expect(
          [undefined, ...MODULI].map((modulus) => dialerCount(question, strategy, modulus)),
          JSON.stringify(question),
        ).toEqual([exact, ...MODULI.map((modulus) => exact % modulus)]);
      }
    }
  });
});

describe('dialerCount by DOUBLING, at length', () => {
  it('agrees with the reference, exactly and under moduli of up to 1,000 digits', () => {
    const digit = fc.constantFrom(...DIGITS);
    const length = fc.integer({ min: 1, max: 4000 });
    const questions = fc.record({ length, startDigit: digit, endDigit: digit });
    const moduli = fc.oneof(fc.bigInt(1n, 10n ** 12n), fc.bigInt(1n, 10n ** 1000n - 1n));
    fc.assert(
      fc.property(questions, moduli, (question, modulus) => {
        const exact = plainDialerCount(question);
        expect(dialerCount(question, 'DOUBLING')).toBe(exact);
        expect(dialerCount(question, 'DOUBLING', modulus)).toBe(exact % modulus);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('gives one answer for a million digits, reduced at the end or along the way', () => {
    const modulus = 10n ** 50n + 151n;
    const exact = dialerCount({ length: 1e6 }, 'DOUBLING');
    expect(dialerCount({ length: 1e6 }, 'DOUBLING', modulus)).toBe(exact % modulus);
  });

  it('takes the largest Int under a modulus', () => {
    expect(dialerCount({ length: 2 ** 31 - 1 }, 'DOUBLING', 1_000_000_007n)).toBe(133_371_137n);
  });
});
