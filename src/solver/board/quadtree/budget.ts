import type { Terrain } from '../terrain.js';

/** The search needs more memory than its budget. The service words this for the user. */
export class SearchBudgetError extends Error {}

/** This is enough for a quadtree of 2²³ branches, with their leaves and cached results. */
const SEARCH_BUDGET_BYTES = 368 * 2 ** 20;

/** Pieces other than the knight get a smaller budget, because each node takes them longer. */
export function budgetFor({ piece }: Terrain): Budget {
  if (piece === undefined) return new Budget(SEARCH_BUDGET_BYTES);
  return new Budget(SEARCH_BUDGET_BYTES / (piece.oneWay.length <= 16 ? 4 : 8));
}

/** This generously covers a Map's entry, its value and the tables that the Map outgrew. */
export const MAP_ENTRY_BYTES = 128;

/**
 * A budget counts the bytes that one question allocates, so the question fails on every machine or
 * on none. Nothing is refunded, so the bound holds without garbage collection.
 */
export class Budget {
  constructor(private bytesLeft: number) {}

  spend(bytes: number): void {
    this.bytesLeft -= bytes;
    if (this.bytesLeft < 0) throw new SearchBudgetError();
  }

  allocateWords(length: number): Int32Array {
    this.spend(length * Int32Array.BYTES_PER_ELEMENT);
    return new Int32Array(length);
  }
}
