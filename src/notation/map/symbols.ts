// What one cell means. Once it has been read, a row is a string of the codes below.
import { NotationError } from '../error.js';
import { quote } from '../text.js';

export const FREE = '.';
export const TRAP = '#';
export const START = 'S';
export const END = 'E';
/** A cell with nothing in it, which is a square or margin. */
export const BLANK = ' ';
export const UNKNOWN = '?';

export type CellKind = 'FREE' | 'TRAP';

/** The user's account of a map's symbols. Each string is one cell. */
export interface Legend {
  readonly free?: readonly string[] | null;
  readonly traps?: readonly string[] | null;
  readonly start?: string | null;
  readonly end?: string | null;
  readonly otherwise?: CellKind | null;
}

const CODES = { free: FREE, traps: TRAP, start: START, end: END };

/** The symbols that need no legend. */
const USUAL = { free: '. 0 false', traps: '# x X 1 * @ true', start: 'S K A', end: 'E G H B' };

/** https://movingai.com/benchmarks/formats.html */
export const MOVING_AI = { free: '. G S', traps: '@ O T W', start: '', end: '' };

/** The meanings in force for one map: its legend's, and then the alphabet's. */
export class Symbols {
  /** The code of every cell that the legend does not name, if it gives one. */
  readonly otherwise: string | undefined;
  /** What the legend says that a blank cell is. */
  readonly blank: string | undefined;
  /** Whether the legend has a symbol of several characters. */
  readonly hasWords: boolean;
  /** The length that all of the legend's symbols share, or 1 if they differ. */
  readonly cellLength: number;
  /** The code of each different cell that has been read. */
  readonly used = new Map<string, string>();
  private readonly named = new Map<string, string>();
  private readonly usual = new Map<string, string>();

  constructor(legend: Legend, alphabet = USUAL) {
    const lengths = new Set<number>();
    for (const [key, code] of Object.entries(CODES) as [keyof typeof CODES, string][]) {
      for (const symbol of alphabet[key].match(/\S+/g) ?? []) this.usual.set(symbol, code);
      for (const symbol of [legend[key] ?? []].flat()) {
        // A form sends its empty boxes.
        if (symbol.trim() === '' && typeof legend[key] === 'string') continue;
        this.name(symbol, code);
        lengths.add(Array.from(charactersOf(plainText(symbol))).length);
      }
    }
    this.otherwise = legend.otherwise == null ? undefined : { FREE, TRAP }[legend.otherwise];
    this.blank = this.named.get(' ') ?? this.named.get('');
    this.hasWords = Math.max(...lengths) > 1;
    this.cellLength = lengths.size === 1 ? Math.max(...lengths, 1) : 1;
  }

  /** Gives the code of one of the map's cells, and notes that the map has it. */
  read(cell: string): string {
    let code = this.used.get(cell);
    if (code === undefined) this.used.set(cell, (code = this.codeOf(cell) ?? UNKNOWN));
    return code;
  }

  /** Undefined if the cell has no meaning. */
  codeOf(cell: string): string | undefined {
    if (cell === '' || cell === ' ') return BLANK;
    const symbol = plainSpelling(cell);
    if (this.otherwise === undefined) return this.named.get(symbol) ?? this.usual.get(symbol);
    return this.named.get(symbol) ?? (this.mayBeSeveral(symbol) ? undefined : this.otherwise);
  }

  /** Why this map's cell cannot be read, to follow "which". Undefined if its meaning is clear. */
  problemWith(cell: string): string | undefined {
    if (this.used.get(cell) === UNKNOWN) return 'is not a square';
    if (this.otherwise !== undefined || this.isNamed(cell)) return undefined;
    if (/^[xX*@]$/.test(cell) && this.used.has(TRAP)) return 'beside # may be a route or a player';
    if (cell === '0' && this.used.has(FREE)) return 'beside . may be part of a number';
    if (!isValue(plainSpelling(cell))) return undefined;
    const hasOwnValues = [...this.named].some(
      ([symbol, code]) => isValue(symbol) && /[.#]/.test(code),
    );
    return hasOwnValues ? 'has no usual meaning, since legend names other values' : undefined;
  }

  isNamed(cell: string): boolean {
    return this.named.has(plainSpelling(cell));
  }

  /** Named or usual. `otherwise` takes in any text, so it is no sign that a text is a cell. */
  isKnown(cell: string): boolean {
    const symbol = plainSpelling(cell);
    return this.named.has(symbol) || this.usual.has(symbol);
  }

  /** Whether each of its characters is a known cell. */
  isRun(text: string): boolean {
    for (const character of charactersOf(text)) if (!this.isKnown(character)) return false;
    return text !== '';
  }

  hasNamedIn(text: string): boolean {
    return Array.from(charactersOf(text)).some((character) => this.named.has(character));
  }

  /** `otherwise` stands for one cell, so it must not take in a run such as `..#` or `0010`. */
  private mayBeSeveral(text: string): boolean {
    if (text.length === 1 || (NUMBER.test(text) && !/^0\d/.test(text))) return false;
    return /[.#]{2}|^ | $/.test(text) || (!this.hasWords && this.hasNamedIn(text));
  }

  private name(written: string, code: string): void {
    const text = plainText(written);
    const symbol = plainSpelling(text.trim() || text.slice(0, 1));
    if ((this.named.get(symbol) ?? code) !== code) {
      throw new NotationError(`has a legend that gives ${quote(written)} two meanings.`);
    }
    this.named.set(symbol, code);
  }
}

/** Without the byte-order marks of joined files, emoji's variation selectors or no-break spaces. */
export function plainText(text: string): string {
  return text.replace(/\ufeff|\ufe0f/g, '').replaceAll('\u00a0', ' ');
}

/** These attach to the character before them, as accents, skin tones and the letters of flags do. */
const JOINER = /[\p{M}\p{EMod}\p{RI}\u{200d}\u{e0020}-\u{e007f}]/u;
const GRAPHEME = new RegExp(`\\p{RI}{2}|.(?:\\u{200d}.|(?!\\p{RI})${JOINER.source}){0,30}`, 'gsu');

/** The characters that a reader sees. Intl.Segmenter would take quadratic time for a long line. */
export function charactersOf(text: string): string | string[] {
  return JOINER.test(text) ? (text.match(GRAPHEME) ?? []) : text;
}

/** With a decimal point or a decimal comma, and perhaps an exponent. */
const NUMBER = /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i;
/** Only digits that are all written out: `1.0000000000000000001` would round to 1. */
const WHOLE_NUMBER = /^(?:[+-]?0([.,]0*)?(e[+-]?\d+)?|\+?(-?[1-9]\d*)([.,]0*)?(e[+-]?0+)?)$/i;

function isValue(cell: string): boolean {
  return NUMBER.test(cell) || cell === 'true' || cell === 'false';
}

/** `1.0` is the symbol 1, and `TRUE` is true. */
function plainSpelling(cell: string): string {
  if (cell.length <= 1) return cell;
  const number = WHOLE_NUMBER.exec(cell);
  if (number !== null) return number[3] ?? '0';
  return /^(true|false)$/i.test(cell) ? cell.toLowerCase() : cell;
}
