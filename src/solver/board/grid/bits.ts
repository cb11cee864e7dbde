/** A bit plane is a set of cells, 32 to a word: cell i is bit i mod 32 of word ⌊i / 32⌋. */
export type BitPlane = Int32Array;

export const WORD_BITS = 32;

export function wordOf(cell: number): number {
  return cell >>> 5;
}

/** JavaScript takes the shift count modulo 32 itself. */
export function maskOf(cell: number): number {
  return 1 << cell;
}

export function hasCell(plane: BitPlane, cell: number): boolean {
  return (plane[wordOf(cell)]! & maskOf(cell)) !== 0;
}

export function removeCell(plane: BitPlane, cell: number): void {
  plane[wordOf(cell)]! &= ~maskOf(cell);
}

/** Returns the cell of the lowest set bit in `bits`, which are from the word at index `word`. */
export function lowestCell(word: number, bits: number): number {
  return word * WORD_BITS + 31 - Math.clz32(bits & -bits);
}

export function withoutLowestBit(bits: number): number {
  return bits & (bits - 1);
}

/** Counts set bits by summing pairs, then nibbles, and then the four bytes by multiplying. */
export function popCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Packs bit 0 of each of four bytes into four bits. Multiplying lines them up at the top. */
export function gatherLowBits(fourBytes: number): number {
  return Math.imul(fourBytes & 0x01010101, 0x10204080) >>> 28;
}
