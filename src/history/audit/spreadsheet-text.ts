// A spreadsheet reads each cell of a CSV file as if it had been typed, quoted or not, so it may run
// it as a formula or turn it into a number or a date. An apostrophe in front keeps it text.

/** A spreadsheet that splits at ; or a tab ignores our quotes, so one value may fill many cells. */
const POSSIBLE_CELL = /[^;\t\r\n]+/g;

/**
 * This matches the start of a formula. It includes a double quote, which a spreadsheet may drop to
 * expose a formula, and an apostrophe, so that a reader can always remove the one that we add.
 */
const FORMULA = /^[\s\p{C}]*[-+=@−"']/u;
const ERROR_VALUE = /^#(n\/a|\S+[!?])$/;
const TRUTH_VALUE =
  /^(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar|prawda|fałsz|истина|ложь)$/;

/** These letters can be part of a number or a time: 1e5, 2026-01-31T09:30Z, 5 pm, R$ 5. */
const NUMERIC_LETTERS = /(?<=[\d.])[et](?=[-+]?\d)|(?<=\d ?)([ap]\.?m?\.?|z)$|\b[a-z]{1,2}\$/g;
/** Numbers and dates may hold these currencies and units, and month names in these languages. */
const UNITS = 'usd eur gbp chf jpy cny kr zł kč ft lei руб 円 元 年 月 日 時 时 分 秒 년 월 일';
const LANGUAGES = 'en de fr es pt it nl sv da nb pl cs hu tr ru';

export function escapeForSpreadsheet(text: string | null): string | null {
  return text?.replace(POSSIBLE_CELL, (cell) => (needsEscape(cell) ? `'${cell}` : cell)) ?? null;
}

function needsEscape(cell: string): boolean {
  // Full-width signs and digits count as their ASCII forms.
  const plain = cell.normalize('NFKC').trim().toLowerCase();
  return (
    FORMULA.test(plain) || ERROR_VALUE.test(plain) || TRUTH_VALUE.test(plain) || isNumeric(plain)
  );
}

/** Number and date formats vary, but all consist of digits, signs and a few known words. */
function isNumeric(text: string): boolean {
  if (!/\p{Nd}/u.test(text)) return false;
  const known = (numericWords ??= listNumericWords());
  return wordsOf(text.replace(NUMERIC_LETTERS, ' ')).every((word) => known.has(word));
}

/** The list is built at first use, since loading the languages would slow every start. */
let numericWords: ReadonlySet<string> | undefined;

function listNumericWords(): Set<string> {
  // Spreadsheets also use these abbreviations for months, a.m. and p.m., which Intl lacks.
  const names = [UNITS, 'sept mrz vorm nachm'];
  for (const length of ['long', 'short'] as const) {
    names.push(...dateNames('en', { weekday: length }));
    for (const language of LANGUAGES.split(' ')) {
      names.push(...dateNames(language, { month: length }));
    }
  }
  return new Set(wordsOf(names.join(' ').toLowerCase()));
}

/** Formats the first day of each month. That gives every month's name, and every weekday's too. */
function dateNames(language: string, options: Intl.DateTimeFormatOptions): string[] {
  const format = new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2026, month)));
}

function wordsOf(text: string): string[] {
  return text.match(/\p{L}+/gu) ?? [];
}
