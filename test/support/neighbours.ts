// These are heavy requests that one caller can send, and that must not hold up any other caller.
import { aliased } from './aliased.js';

const PATH =
  'query ($start: SquareInput, $traps: [SquareInput!]) { shortestPath(start: $start, end: { name: "b3" }, traps: $traps) { moves } }';
const unknownKeys = () =>
  Object.fromEntries(Array.from({ length: 500_000 }, (_, key) => [`k${key}`, 0]));

export const SEARCH = '{ history(filter: { search: "zzz" }) { totalCount } }';

/** Each is refused by a limit on the body. */
export const OVERSIZED_BODIES = {
  'an object of 500,000 unknown keys': () => ({ query: PATH, variables: { start: unknownKeys() } }),
  'that object inside a list': () => ({ query: PATH, variables: { traps: [unknownKeys()] } }),
  'traps of "a1" and 590,000 objects': () => ({
    query: PATH,
    variables: { traps: ['a1', ...Array(590_000).fill({ name: 'a1' })] },
  }),
};

export const MILLION_SQUARES = `{
  shortestPath(board: { infinite: true }, start: { row: 0, col: 0 }, end: { row: 0, col: 1999996 })
  ${aliased(10, (page) => `path(offset: ${page * 100_000}, limit: 100000) { row col name }`)}
}`;
