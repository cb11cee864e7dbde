import { describe, expect, it } from 'vitest';
import { NotationError } from '../../src/notation/error.js';
import { parseTrapMap } from '../../src/notation/map/index.js';

describe('a map', () => {
  // A step that took quadratic time would need hours for these.
  it.each([
    ' ',
    ',',
    '\t',
    '"',
    "'",
    '[',
    ']',
    '(',
    '=',
    '0',
    '0,',
    '1.',
    '\n',
    '| ',
    '-',
    'a ',
    'ab',
    '# ',
    '`',
    'a,b,c,',
  ])('of a million times %j is read or refused', (unit) => {
    for (const [before, after] of [
      ['', '?'],
      ['0 ', '\n0]'],
      ['[', ']'],
      ['', '0 1\n0 0'],
    ]) {
      let result: unknown;
      try {
        result = parseTrapMap(before + unit.repeat(1e6) + after).rows;
      } catch (error) {
        result = error;
      }
      expect(
        Array.isArray(result) || result instanceof NotationError,
        String(result).slice(0, 99),
      ).toBe(true);
    }
  });
});
