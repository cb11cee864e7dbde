import { parse, print } from 'graphql';
import { describe, expect, test } from 'vitest';
import { prettify } from '../../src/web/playground/prettify.js';

describe('prettify', () => {
  test.each([
    ['{a b}', '{\n  a\n  b\n}'],
    ['# one\n# two\nquery {a}', '# one\n# two\n{\n  a\n}'],
    ['{a # about a\n# about b\nb}', '{\n  # about a\n  a\n  # about b\n  b\n}'],
    ['{a(\n# about x\nx: "#")}', '{\n  # about x\n  a(x: "#")\n}'],
    ['{a}\n# one\n# two', '{\n  a\n}\n# one\n# two'],
  ])('formats %j, and then leaves it alone', (query, expected) => {
    expect(prettify(query)).toBe(expected);
    expect(prettify(expected)).toBe(expected);
  });

  test('puts no comment inside a block string', () => {
    const query = '{a(x: """one\ntwo"""\n# about y\ny: 1)}';
    expect(prettify(query)).toContain('# about y');
    expect(print(parse(prettify(query)))).toBe(print(parse(query)));
  });
});
