import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canonicalJson, type Json } from '../../src/history/format/canonical-json.js';

describe('canonicalJson', () => {
  it('agrees with the reference implementation of RFC 8785', () => {
    fc.assert(
      fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
        expect(canonicalJson(value as Json)).toBe(canonicalize(value));
      }),
      { seed: 8785, numRuns: 2000 },
    );
  });

  it('sorts keys as text, also those that look like numbers', () => {
    expect(canonicalJson({ 9: 0, 10: 0, a: 0, B: 0 })).toBe('{"10":0,"9":0,"B":0,"a":0}');
  });

  it('makes well-formed what the RFC cannot hold', () => {
    expect(canonicalJson([NaN, -Infinity, -0, 'a\udc00', '😀', '\\ud800', '\\\ud800'])).toBe(
      '[null,null,0,"a\ufffd","😀","\\\\ud800","\\\\\ufffd"]',
    );
    expect(canonicalJson({ '\ud800': 1, '\ue000': 2 })).toBe('{"\ue000":2,"\ufffd":1}');
  });
});
