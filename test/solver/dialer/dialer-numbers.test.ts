import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dialerNumbers } from '../../../src/solver/dialer/index.js';
import { plainDialerCount, plainDialerNumbers } from '../../support/oracles/dialer.js';

const digit = fc.option(fc.nat(9), { nil: undefined, freq: 3 });
const questions = (min: number, max: number) =>
  fc.record({ length: fc.integer({ min, max }), startDigit: digit, endDigit: digit });

describe('dialerNumbers', () => {
  it('gives the page that listing every number gives', () => {
    fc.assert(
      fc.property(questions(1, 8), fc.nat(), fc.nat(50), (question, seed, limit) => {
        const all = plainDialerNumbers(question);
        const offset = seed % (all.length + 3);
        expect(dialerNumbers(question, BigInt(offset), limit)).toEqual({
          total: BigInt(all.length),
          numbers: all.slice(offset, offset + limit),
        });
      }),
      { seed: 3, numRuns: 300 },
    );
  });

  it('finds the numbers that start with a digit after all that start with a lower one', () => {
    fc.assert(
      fc.property(
        questions(50, 1000),
        fc.constantFrom(1, 4, 6, 9),
        ({ length, endDigit }, first) => {
          let lower = 0n;
          for (let startDigit = 0; startDigit < first; startDigit++) {
            lower += plainDialerCount({ length, startDigit, endDigit });
          }
          const own = dialerNumbers({ length, startDigit: first, endDigit }, 0n, 3).numbers;
          expect(dialerNumbers({ length, endDigit }, lower, own.length).numbers).toEqual(own);
        },
      ),
      { seed: 4, numRuns: 30 },
    );
  });
});
