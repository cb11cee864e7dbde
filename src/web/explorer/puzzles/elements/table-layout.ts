export const ELEMENT_COUNT = 118;
export const BLOCKS = ['s', 'p', 'd', 'f'] as const;

/** Each period (row of the table) ends at one of these atomic numbers. */
const NOBLE_GASES = [2, 10, 18, 36, 54, 86, 118];

interface Cell {
  readonly row: number;
  readonly column: number;
  readonly block: (typeof BLOCKS)[number];
}

export function cellOf(atomicNumber: number): Cell {
  const period = NOBLE_GASES.findIndex((last) => atomicNumber <= last);
  const row = period + 1;
  const fromLeft = atomicNumber - (NOBLE_GASES[period - 1] ?? 0);
  const fromRight = (NOBLE_GASES[period] ?? 0) - atomicNumber;
  // Helium stands with the noble gases, though its electrons are those of the s block.
  if (fromLeft <= 2) return { row, column: atomicNumber === 2 ? 18 : fromLeft, block: 's' };
  // The f block is set below the rest, after an empty row.
  if (fromRight >= 16) return { row: row + 3, column: fromLeft, block: 'f' };
  return { row, column: 18 - fromRight, block: fromRight < 6 ? 'p' : 'd' };
}
