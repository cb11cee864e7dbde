import { ok } from 'node:assert';
import type { Definition } from '../../dist/src/service/kinds/definition.js';
import { definitionOf } from '../../dist/src/service/kinds/index.js';
import {
  countShortestPaths,
  pathGraph,
  windowAround,
} from '../../dist/src/solver/board/counting/index.js';
import { textbookClimb, textbookPathCount } from '../baselines/textbook-counting.js';
import { duration } from '../harness/format.js';
import { interleave, timed } from '../harness/measure.js';
import { atLeast, type Row, type Suite, within } from '../harness/suite.js';

const ORIGIN = { row: 0, col: 0 };
const CORNERS = { board: { size: 500 }, start: ORIGIN, end: { row: 499, col: 499 } };

function solver(kind: string, args: object) {
  const definition: Definition = definitionOf(kind);
  const input = definition.canonicalize(args);
  return () => definition.solve(input);
}

/** Times our method against a baseline. Both give the count in decimal, and must agree. */
async function race(
  work: string,
  ours: () => unknown,
  baseline: string,
  theirs: () => bigint,
  least: number,
  rounds = 7,
): Promise<Row> {
  const expected = ours();
  const times = await interleave(work, rounds, {
    ours: timed(ours, expected),
    theirs: timed<unknown>(() => String(theirs()), expected),
  });
  return {
    work,
    measured: duration(times.ours),
    baseline,
    baselineMeasured: duration(times.theirs),
    ...atLeast(least, times.theirs / times.ours),
  };
}

async function lastPage(): Promise<Row> {
  const pageAt = (offset: bigint) =>
    solver('ALL_SHORTEST_PATHS', { ...CORNERS, offset: String(offset) });
  const first = pageAt(0n);
  const last = pageAt(BigInt(first().total as string) - 100n);
  ok((last().paths as string[]).length === 100);
  const times = await interleave('pages', 7, {
    first: timed(first, first()),
    last: timed(last, last()),
  });
  return {
    work: 'The last 100 paths between the corners of 500×500',
    measured: duration(times.last),
    baseline: 'The first 100',
    baselineMeasured: duration(times.first),
    ...within(2, times.last / times.first),
  };
}

export const counting: Suite = {
  name: 'counting',
  title: 'Counting',
  async run() {
    const countOf = (kind: string, args: object) => {
      const solve = solver(kind, args);
      return () => solve().count;
    };
    const board = { infinite: true } as const;
    // This end is 500 moves away with the most slack, so the formula sums the most multinomials.
    const end = { row: 748, col: 748 };
    const search = () =>
      countShortestPaths(
        pathGraph({ board }, windowAround({ board }, 500, ORIGIN, end), ORIGIN, end)!,
      );
    return {
      rows: [
        await race(
          'Shortest paths between the corners of 500×500',
          countOf('PATH_COUNT', CORNERS),
          'Textbook BFS that adds counts',
          () => textbookPathCount(500),
          3,
        ),
        await race(
          '500 moves on the infinite board, by formula',
          countOf('PATH_COUNT', { board, start: ORIGIN, end }),
          'Our own search',
          search,
          20,
        ),
        await lastPage(),
        await race(
          '1,000,000 stairs by 2 or 3, exact',
          countOf('STAIRCASE_COUNT', { stairs: 1e6, steps: [2, 3] }),
          'Stair by stair',
          () => textbookClimb(1e6, [2, 3]),
          20,
          3,
        ),
      ],
    };
  },
};
