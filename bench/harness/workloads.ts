import { readFileSync } from 'node:fs';
import { parse, print, separateOperations } from 'graphql';
import { SMALL_QUERY, smallQuestion } from './small-query.js';

/** A workload says what each request of a load test asks. Every field asks for a small path. */
export interface Workload {
  readonly fields: number;
  request(): { query: string; variables: object };
  headers?(): Record<string, string>;
}

export const ONE_FIELD: Workload = {
  fields: 1,
  request: () => ({ query: SMALL_QUERY, variables: smallQuestion() }),
};

const INDEXES = Array.from({ length: 100 }, (_, index) => index);
const HUNDRED_QUERY = `query Paths(
  ${INDEXES.map((i) => `$b${i}: BoardInput, $s${i}: SquareInput!, $e${i}: SquareInput!`).join('\n')}
) {
  ${INDEXES.map((i) => `p${i}: shortestPath(board: $b${i}, start: $s${i}, end: $e${i}) { moves path { row col } }`).join('\n')}
}`;

export const HUNDRED_FIELDS: Workload = {
  fields: INDEXES.length,
  request() {
    const variables: Record<string, object> = {};
    for (const i of INDEXES) {
      const { board, start, end } = smallQuestion();
      [variables[`b${i}`], variables[`s${i}`], variables[`e${i}`]] = [board, start, end];
    }
    return { query: HUNDRED_QUERY, variables };
  },
};

const operations = parse(readFileSync('src/web/explorer/board/operations.graphql', 'utf8'));
const EXPLORER_QUERY = print(separateOperations(operations).ShortestPath!);

export const EXPLORER: Workload = {
  fields: 1,
  request() {
    const { board, start, end } = smallQuestion();
    const variables = { board: { rows: board.size, cols: board.size }, start, end, limit: 5000 };
    return { query: EXPLORER_QUERY, variables };
  },
};
