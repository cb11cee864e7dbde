import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BodyCheck } from '../../src/admission/body.js';

/** Every value but the outermost is counted, and an empty object or list counts as holding one. */
function valuesIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const inner = Object.values(value);
  return inner.reduce((sum: number, item) => sum + valuesIn(item), Math.max(inner.length, 1));
}

const read = (body: unknown) => new BodyCheck().countValues(Buffer.from(JSON.stringify(body)));
const withKeys = (count: number) => ({ ...Array(count).fill(0) });
const nested = (depth: number) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

describe('the check of a body', () => {
  it('counts the values that JSON.parse makes, however the bytes are cut', () => {
    const text = fc.string({ unit: fc.constantFrom(...'"\\{}[],:é♘a') });
    fc.assert(
      fc.property(
        fc.array(fc.oneof(fc.jsonValue(), text)),
        fc.integer({ min: 1, max: 9 }),
        (body, size) => {
          const [check, bytes] = [new BodyCheck(), Buffer.from(JSON.stringify(body))];
          let values = 0;
          for (let at = 0; at < bytes.length; at += size)
            values += check.countValues(bytes.subarray(at, at + size));
          expect(values).toBe(valuesIn(body));
        },
      ),
      { seed: 27 },
    );
  });

  it.each<[(size: number) => unknown, number, RegExp]>([
    [(size) => Array(size).fill(0), 500_000, /500,000 JSON values/],
    [(size) => ({ variables: withKeys(size) }), 5000, /5,000 variables/],
    [(size) => ({ variables: { board: withKeys(size) } }), 100, /100 keys/],
    [(size) => ({ variables: { traps: [withKeys(size)] } }), 100, /100 keys/],
    [nested, 64, /64 deep/],
  ])('takes case %# up to its limit, and no further', (bodyOf, limit, message) => {
    expect(() => read(bodyOf(limit))).not.toThrow();
    expect(() => read(bodyOf(limit + 1))).toThrow(message);
  });
});
