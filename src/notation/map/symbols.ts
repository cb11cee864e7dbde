// This file says what each cell of a map means. A symbol is a cell as the user wrote it, such as
// `1` or `x`. Its code is one of the six characters below, such as `#` for any trap.
import { NotationError } from '../error.js';
import { quote } from '../text.js';

export const FREE = '.';
export const TRAP = '#';
export const START = 'S';
export const END = 'E';
/** A blank cell may turn out to be a square, or only margin around the map. */
export const BLANK = ' ';
export const UNKNOWN = '?';

export type CellKind = 'FREE' | 'TRAP';

/** A legend is the user's list of what a map's symbols mean. Each string is one cell. */
export interface Legend {
  readonly free?: readonly string[] | null;
  readonly traps?: readonly string[] | null;
  readonly start?: string | null;
  readonly end?: string | null;
  readonly otherwise?: CellKind | null;
}

const CODES = { free: FREE, traps: TRAP, start: START, end: END };

/** These symbols need no legend. */
const USUAL = { free: '. 0 false', traps: '# x X 1 * @ true', start: 'S K A', end: 'E G H B' };

/** The Moving AI benchmarks use these instead: https://movingai.com/benchmarks/formats.html */
export const MOVING_AI = { free: '. G S', traps: '@ O T W', start: '', end: '' };

/** A symbol is named if the legend lists it, and that meaning overrides any usual one. */
export class Symbols {
  /** Every cell that the legend does not name has this code, if the legend gives one. */
  readonly otherwise: string | undefined;
  /** A blank cell has this code, if the legend gives one. */
  readonly blank: string | undefined;
  /** This is true if the legend has a symbol of several characters. */
  readonly hasWords: boolean;
  /** This is the length that all of the legend's symbols share, or 1 if they differ. */
  readonly cellLength: number;
  /** This maps each distinct cell that has been read to its code. */
  readonly used = new Map<string, string>();
  private readonly named = new Map<string, string>();
  private readonly usual = new Map<string, string>();

  constructor(legend: Legend, usualSymbols = USUAL) {
    const lengths = new Set<number>();
    for (const [key, code] of Object.entries(CODES) as [keyof typeof CODES, string][]) {
      for (const symbol of usualSymbols[key].match(/\S+/g) ?? []) this.usual.set(symbol, code);
      for (const symbol of [legend[key] ?? []].flat()) {
        // An empty `start` or `end` is a form field that was left blank, and names nothing.
        if (symbol.trim() === '' && typeof legend[key] === 'string') continue;
        this.addNamed(symbol, code);
        lengths.add(Array.from(charactersOf(normalizeText(symbol))).length);
      }
    }
    this.otherwise = legend.otherwise == null ? undefined : { FREE, TRAP }[legend.otherwise];
    this.blank = this.named.get(' ') ?? this.named.get('');
    this.hasWords = Math.max(...lengths) > 1;
    this.cellLength = lengths.size === 1 ? Math.max(...lengths, 1) : 1;
  }

  /** Returns the code of one of the map's cells, and notes that the map has it. */
  read(cell: string): string {
    let code = this.used.get(cell);
    if (code === undefined) this.used.set(cell, (code = this.codeOf(cell) ?? UNKNOWN));
    return code;
  }

  codeOf(cell: string): string | undefined {
    if (cell === '' || cell === ' ') return BLANK;
    const symbol = canonicalSymbol(cell);
    if (this.otherwise === undefined) return this.named.get(symbol) ?? this.usual.get(symbol);
    return this.named.get(symbol) ?? (this.mayBeSeveral(symbol) ? undefined : this.otherwise);
  }

  /** Says why a cell cannot be read, in words that follow "which", or returns undefined. */
  problemWith(cell: string): string | undefined {
    if (this.used.get(cell) === UNKNOWN) return 'is not a square';
    if (this.otherwise !== undefined || this.isNamed(cell)) return undefined;
    if (/^[xX*@]$/.test(cell) && this.used.has(TRAP))
      return 'may be a route or a player, since the map also has #';
    if (cell === '0' && this.used.has(FREE))
      return 'may be part of a number, since the map also has a dot';
    if (!isNumberOrBoolean(canonicalSymbol(cell))) return undefined;
    // A legend that makes `1` free has its own numbering, so `0` cannot be assumed free too.
    const hasOwnValues = [...this.named].some(
      ([symbol, code]) => isNumberOrBoolean(symbol) && /[.#]/.test(code),
    );
    return hasOwnValues ? 'has no usual meaning, since legend names other values' : undefined;
  }

  isNamed(cell: string): boolean {
    return this.named.has(canonicalSymbol(cell));
  }

  /** Says whether a cell is a named or usual symbol. Matching `otherwise` does not count. */
  isKnown(cell: string): boolean {
    const symbol = canonicalSymbol(cell);
    return this.named.has(symbol) || this.usual.has(symbol);
  }

  /** Says whether the text is known cells with nothing between them, such as `..#` or `0010`. */
  isRunOfCells(text: string): boolean {
    for (const character of charactersOf(text)) if (!this.isKnown(character)) return false;
    return text !== '';
  }

  hasNamedIn(text: string): boolean {
    return Array.from(charactersOf(text)).some((character) => this.named.has(character));
  }

  /** Text such as `..#` may be several cells, which `otherwise` must not read as one. */
  private mayBeSeveral(text: string): boolean {
    if (text.length === 1 || (NUMBER.test(text) && !/^0\d/.test(text))) return false;
    return /[.#]{2}|^ | $/.test(text) || (!this.hasWords && this.hasNamedIn(text));
  }

  private addNamed(written: string, code: string): void {
    const text = normalizeText(written);
    const symbol = canonicalSymbol(text.trim() || text.slice(0, 1));
    if ((this.named.get(symbol) ?? code) !== code) {
      throw new NotationError(`has a legend that gives ${quote(written)} two meanings.`);
    }
    this.named.set(symbol, code);
  }
}

/** Drops invisible byte-order marks and emoji selectors, and makes no-break spaces plain. */
export function normalizeText(text: string): string {
  return text.replace(/\ufeff|\ufe0f/g, '').replaceAll('\u00a0', ' ');
}

/** These attach to the character before them, as accents, skin tones and flags' letters do. */
const JOINER = /[\p{M}\p{EMod}\p{RI}\u{200d}\u{e0020}-\u{e007f}]/u;
const GRAPHEME = new RegExp(`\\p{RI}{2}|.(?:\\u{200d}.|(?!\\p{RI})${JOINER.source}){0,30}`, 'gsu');

/**
 * Splits text into characters as a reader sees them, or returns it whole if none are joined.
 * Intl.Segmenter would take quadratic time for a long line.
 */
export function charactersOf(text: string): string | string[] {
  return JOINER.test(text) ? (text.match(GRAPHEME) ?? []) : text;
}

/** A number may have a decimal point or a decimal comma, and an exponent. */
const NUMBER = /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i;
/** This matches `1`, `1.0` or `1e0`. Parsing a float would also take `1.0000000000000000001`. */
const WHOLE_NUMBER = /^(?:[+-]?0([.,]0*)?(e[+-]?\d+)?|\+?(-?[1-9]\d*)([.,]0*)?(e[+-]?0+)?)$/i;

function isNumberOrBoolean(cell: string): boolean {
  return NUMBER.test(cell) || cell === 'true' || cell === 'false';
}

/** Returns a cell's canonical form: `1.0` becomes `1`, and `TRUE` becomes `true`. */
function canonicalSymbol(cell: string): string {
  if (cell.length <= 1) return cell;
  const number = WHOLE_NUMBER.exec(cell);
  if (number !== null) return number[3] ?? '0';
  return /^(true|false)$/i.test(cell) ? cell.toLowerCase() : cell;
}
