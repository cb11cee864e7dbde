import { createHash } from 'node:crypto';
import { Point, utils } from '@noble/ed25519';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as node from '../../src/history/platform.js';
import * as page from '../../src/web/verify/platform.js';

const RUNS = { seed: 21, numRuns: 2000 };
const { n: ORDER } = Point.CURVE();

const hexOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');
const hex = (size?: number) => fc.uint8Array({ minLength: size, maxLength: size }).map(hexOf);
const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom('a', '—', '\ufeff', '\ud83d', '\ude00', '\0') }),
);

const scalarOf = (bytes: Uint8Array) => BigInt(`0x${hexOf(Buffer.from(bytes).reverse())}`);
const scalarHex = (scalar: bigint) =>
  hexOf(Buffer.from(scalar.toString(16).padStart(64, '0'), 'hex').reverse());

describe("the page's platform, against Node's", () => {
  it('has the same functions', () => {
    expect(Object.keys(page).sort()).toEqual(Object.keys(node).sort());
    expect(page.randomHex(32)).toMatch(/^[\da-f]{64}$/);
  });

  it('hashes and encodes alike', () => {
    const results = (platform: typeof node, words: string, bytes: string) => [
      platform.sha256(words),
      platform.sha256(bytes, 'hex'),
      platform.utf8Length(words),
      platform.utf8ToHex(words),
      platform.toBase64(words, 'utf8'),
      platform.toBase64(bytes, 'hex'),
    ];
    fc.assert(
      fc.property(text, hex(), (words, bytes) => {
        expect(results(page, words, bytes)).toEqual(results(node, words, bytes));
      }),
      RUNS,
    );
  });

  it('reads and refuses the same base64', () => {
    const base64 = fc.oneof(
      hex().map((bytes) => node.toBase64(bytes, 'hex')),
      text.map((words) => node.toBase64(words, 'utf8')),
      fc.string({ unit: fc.constantFrom(...'AAAQQgw/+==-_ \n\té') }),
    );
    const read = fc.sample(base64, RUNS).filter((encoded) => {
      expect(page.fromBase64(encoded, 'hex')).toBe(node.fromBase64(encoded, 'hex'));
      expect(page.fromBase64(encoded, 'utf8')).toBe(node.fromBase64(encoded, 'utf8'));
      return page.fromBase64(encoded, 'hex') !== undefined;
    });
    expect(read.length).toBeGreaterThan(1000);
    expect(read.length).toBeLessThan(1800);
  });

  it('signs alike, and accepts only the signature itself', () => {
    fc.assert(
      fc.property(hex(32), text, hex(32), fc.nat(511), (seed, words, other, bit) => {
        const { publicKey, sign } = node.ed25519KeyPair(seed);
        const signature = sign(words);
        const own = page.ed25519KeyPair(seed);
        expect([own.publicKey, own.sign(words)]).toEqual([publicKey, signature]);

        const flipped = Buffer.from(signature, 'hex');
        flipped[bit >> 3]! ^= 1 << (bit % 8);
        const unreduced = scalarHex(scalarOf(Buffer.from(signature.slice(64), 'hex')) + ORDER);
        for (const { ed25519Verify: verify } of [node, page]) {
          expect(verify(publicKey, words, signature)).toBe(true);
          expect([
            verify(publicKey, `${words} `, signature),
            verify(other, words, signature),
            verify(publicKey, words, hexOf(flipped)),
            verify(publicKey, words, signature.slice(0, 64) + unreduced),
            verify(publicKey, words, signature.slice(2)),
            verify(publicKey, words, `${signature}00`),
            verify(publicKey, words, ''),
          ]).not.toContain(true);
        }
      }),
      { ...RUNS, numRuns: 50 },
    );
  });

  it("refuses a signature that the key's owner has mixed with a point of small order", () => {
    const seed = '07'.repeat(32);
    const { publicKey } = node.ed25519KeyPair(seed);
    const { scalar } = utils.getExtendedPublicKey(Buffer.from(seed, 'hex'));
    const verdictsWith = (extra: Point) => {
      const r = Point.BASE.multiply(5n).add(extra).toHex();
      const digest = createHash('sha512')
        .update(r + publicKey, 'hex')
        .update('text')
        .digest();
      const signature = r + scalarHex((5n + scalarOf(digest) * scalar) % ORDER);
      return [node, page].map((platform) => platform.ed25519Verify(publicKey, 'text', signature));
    };
    expect(verdictsWith(Point.ZERO)).toEqual([true, true]);
    expect(verdictsWith(Point.fromHex(`ec${'ff'.repeat(30)}7f`))).toEqual([false, false]);
  });
});
