import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { escapeForSpreadsheet } from '../../../src/history/audit/spreadsheet-text.js';

// prettier-ignore
const CONVERTED = [
  '=1+1', ' =1+1', '\u200b=1+1', '＝1+1', '+1', '-x', '@SUM(A1)', '"=1+1', "'quoted'",
  '007', '1e5', '1.5E+10', '(5)', '5%', '1 1/2', '1,000', '１２', '٣',
  '$5', '5 €', '£5.50', 'R$ 5', 'CHF 5', '5 kr', '5 zł',
  'Mar-5', 'MARCH1', 'Sept2', '5 March 2026', 'Monday, March 5, 2026', '5. Okt', '5 févr.', '3月5日',
  '1-2', '9:30', '5 pm', '9:30 AM', '5 p', '12:30 nachm.', '2026-01-31T09:30:00Z',
  'TRUE', 'false', 'WAHR', '#N/A', '#DIV/0!', '#NAME?',
];

// prettier-ignore
const ORDINARY = [
  'explorer', 'my-app 2.1', 'v1.2', 'e2e', 'a1', 't2', 'k8s', 'bob-1', 'web-01', 'May', 'marketing-5',
  'true north', "O'Brien", 'me@example.com', 'a=b', '#general', 'Mozilla/5.0 (X11; Linux)', '騎士',
  '6 moves', '3 of 6 numbers', 'e4 to e5 on 8x8', '(0, 0) to (1, 1) on 30x30', 'remainder 5', '',
];

describe('text for a spreadsheet', () => {
  it.each(CONVERTED)('marks %j wherever a cell may begin', (text) => {
    expect(escapeForSpreadsheet(text)).toBe(`'${text}`);
    for (const separator of [';', '\t', '\n', '\r\n']) {
      expect(escapeForSpreadsheet(['x', text, 'y'].join(separator))).toBe(
        ['x', `'${text}`, 'y'].join(separator),
      );
    }
  });

  it('leaves ordinary names and summaries as they are', () => {
    expect(ORDINARY.map(escapeForSpreadsheet)).toEqual(ORDINARY);
  });

  it("is undone by the manual's rule", () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...`;\t\r\n'"= 1a`) }), (text) => {
        expect(escapeForSpreadsheet(text)!.replace(/(?<=^|[;\t\r\n])'/g, '')).toBe(text);
      }),
    );
  });
});
