// These functions spell a text in chemical symbols. `letters` is always lower-case a to z.
import { listPage, type ListedItems } from '../listing.js';
import { type Element, ELEMENTS } from './periodic-table.js';

export { ELEMENTS } from './periodic-table.js';

const BY_LETTERS = new Map(ELEMENTS.map((element) => [element.symbol.toLowerCase(), element]));

/** `end` is the position in the text of the letter after the symbol. */
type PlacedSymbol = { readonly symbol: string; readonly end: number };

/** Returns a page of spellings, each as its symbols run together: "PRaCTiCe". */
export function elementSpellings(
  letters: string,
  offset: bigint,
  limit: number,
): ListedItems<string> {
  const symbolsAt = placeSymbols(letters);
  // ways[i] is how many spellings the text has from position i on.
  const ways = new Array<bigint>(letters.length + 1).fill(1n);
  for (let position = letters.length - 1; position >= 0; position--) {
    ways[position] = symbolsAt[position]!.reduce((sum, { end }) => sum + ways[end]!, 0n);
  }
  return listPage<PlacedSymbol, string>(
    { first: symbolsAt[0]!, next: ({ end }) => symbolsAt[end]!, waysFrom: ({ end }) => ways[end]! },
    offset,
    limit,
    (placed) => placed.map(({ symbol }) => symbol).join(''),
  );
}

/** Returns the length of the longest prefix that can be spelled. */
export function longestSpellablePrefix(letters: string): number {
  const reached = new Set([0]);
  placeSymbols(letters).forEach((symbols, position) => {
    if (reached.has(position)) for (const { end } of symbols) reached.add(end);
  });
  return Math.max(...reached);
}

/** Splits a spelling such as "PRaCTiCe" into its elements. */
export function elementsOf(spelling: string): Element[] {
  return (spelling.match(/[A-Z][a-z]?/g) ?? []).map((symbol) =>
    BY_LETTERS.get(symbol.toLowerCase())!,
  );
}

/** Lists the symbols that fit at each position, up to the text's end, with the shorter first. */
function placeSymbols(letters: string): PlacedSymbol[][] {
  return Array.from({ length: letters.length + 1 }, (_, position) =>
    [position + 1, position + 2].flatMap((end) => {
      const element =
        end > letters.length ? undefined : BY_LETTERS.get(letters.slice(position, end));
      return element === undefined ? [] : [{ symbol: element.symbol, end }];
    }),
  );
}
