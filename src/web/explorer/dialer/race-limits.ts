// The greatest lengths that the server allows the slower strategies, as its schema states them.
import type { DialerStrategy } from '../api/generated';

export const LONGEST_VISITED = 16;
export const LONGEST_ADDED = 100_000;

export const LONGEST: Record<DialerStrategy, number> = {
  PURE_RECURSIVE: LONGEST_VISITED,
  RECURSIVE_ADDITION: LONGEST_VISITED,
  BACKTRACK: LONGEST_VISITED,
  DYNAMIC_PROGRAMMING: LONGEST_ADDED,
  DOUBLING: Infinity,
};
