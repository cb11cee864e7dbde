import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  ELEMENTS,
  elementSpellings,
  elementsOf,
  longestSpellablePrefix,
} from '../../src/solver/elements/index.js';
import { countByHalving, countStairByStair } from '../../src/solver/staircase/index.js';
import { climb, enumerateSpellings } from '../support/oracles/counting.js';

const heights = (max: number) =>
  fc
    .uniqueArray(fc.integer({ min: 1, max }), { maxLength: max, size: 'max' })
    .map((list) => list.sort((a, b) => a - b));

describe('a staircase', () => {
  it('is counted by both methods as the reference counts it', () => {
    const steps = fc.oneof(heights(6), heights(100));
    const traps = fc.array(fc.integer({ min: 1, max: 400 }));
    fc.assert(
      fc.property(
        fc.nat(400),
        steps,
        traps,
        fc.bigInt(1n, 10n ** 20n),
        (stairs, steps, traps, modulus) => {
          const [open, broken] = [climb(stairs, steps), climb(stairs, steps, traps)];
          expect(countByHalving(stairs, steps)).toBe(open);
          expect(countByHalving(stairs, steps, modulus)).toBe(open % modulus);
          expect(countStairByStair(stairs, steps, traps)).toBe(broken);
          expect(countStairByStair(stairs, steps, traps, modulus)).toBe(broken % modulus);
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });

  it('of the greatest Int has the Fibonacci number that the period gives', () => {
    // Modulo 1,000 the Fibonacci numbers repeat after 1,500.
    const stairs = 2 ** 31 - 1;
    expect(countByHalving(stairs, [1, 2], 1000n)).toBe(climb(stairs % 1500, [1, 2]) % 1000n);
  });
});

describe('spellings', () => {
  const SYMBOLS = ELEMENTS.map(({ symbol }) => symbol);

  it('draw on the 118 elements', () => {
    expect([new Set(SYMBOLS).size, SYMBOLS.filter(({ length }) => length === 1).length]).toEqual([
      118, 14,
    ]);
    expect([1, 26, 79, 92, 118].map((number) => ELEMENTS[number - 1])).toEqual([
      { symbol: 'H', name: 'Hydrogen', atomicNumber: 1 },
      { symbol: 'Fe', name: 'Iron', atomicNumber: 26 },
      { symbol: 'Au', name: 'Gold', atomicNumber: 79 },
      { symbol: 'U', name: 'Uranium', atomicNumber: 92 },
      { symbol: 'Og', name: 'Oganesson', atomicNumber: 118 },
    ]);
  });

  it('are those that enumeration finds, in its order, from any offset', () => {
    const piece = fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...'cosnihbp') },
      fc.constantFrom(...SYMBOLS, 'a', 'q'),
    );
    const texts = fc
      .array(piece, { minLength: 1, maxLength: 14, size: 'max' })
      .map((list) => list.join('').toLowerCase());
    fc.assert(
      fc.property(texts, fc.nat(12), fc.nat(20), (letters, offset, limit) => {
        const expected = enumerateSpellings(letters, SYMBOLS);
        const { total, items } = elementSpellings(letters, BigInt(offset), limit);
        expect(total).toBe(BigInt(expected.length));
        expect(items.map((item) => elementsOf(item).map(({ symbol }) => symbol))).toEqual(
          expected.slice(offset, offset + limit),
        );

        const prefixes = Array.from({ length: letters.length + 1 }, (_, end) =>
          letters.slice(0, end),
        );
        expect(longestSpellablePrefix(letters)).toBe(
          prefixes.findLastIndex((prefix) => enumerateSpellings(prefix, SYMBOLS).length > 0),
        );
      }),
      { seed: 2, numRuns: 400 },
    );
  });
});
