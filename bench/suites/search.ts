import { shortestPathDefinition } from '../../dist/src/service/kinds/shortest-path.js';
import {
  makePuzzle,
  mazePuzzle,
  type Puzzle,
  seededRandom,
} from '../../test/support/oracles/boards.js';
import { buildGraph, ngraphMoves } from '../baselines/ngraph.js';
import { textbookBfs } from '../baselines/textbook-bfs.js';
import { duration, figure } from '../harness/format.js';
import { interleave, timed } from '../harness/measure.js';
import { atLeast, type Row, type Suite } from '../harness/suite.js';
import { barChart } from '../report/charts.js';

const ROUNDS = 5;
const NGRAPH_SIDE = 500;

export function farCorners(side: number): Record<string, Puzzle> {
  const board = { rows: side, cols: side };
  const [start, end] = [
    { row: 0, col: 0 },
    { row: side - 1, col: side - 1 },
  ];
  const random = seededRandom(side);
  const fromEnd = (row: number, col: number) => Math.max(end.row - row, end.col - col);
  // The corners are kept clear, or chance would often wall one in.
  const scattered = (percent: number) =>
    makePuzzle(
      board,
      start,
      end,
      ({ row, col }) =>
        random(100) < percent && Math.min(Math.max(row, col), fromEnd(row, col)) > 4,
    );
  return {
    '10% traps': scattered(10),
    '30% traps': scattered(30),
    maze: mazePuzzle(board),
    'walled-in end': makePuzzle(board, start, end, ({ row, col }) =>
      [5, 6].includes(fromEnd(row, col)),
    ),
  };
}

async function race(work: string, { asMap, start, end }: Puzzle, withNgraph: boolean) {
  const trapMap = asMap.trapMap!;
  const input = shortestPathDefinition.canonicalize({ trapMap, start, end });
  const moves = textbookBfs(trapMap, start, end);
  const times = await interleave(work, ROUNDS, {
    knightql: timed(() => shortestPathDefinition.solve(input).moves, moves),
    textbook: timed(() => textbookBfs(trapMap, start, end), moves),
    ...(withNgraph && ngraphSamplers(trapMap, { start, end }, moves)),
  } as Record<'knightql' | 'textbook' | 'ngraph' | 'build', () => number>);
  return { work, ...times };
}

function ngraphSamplers(
  trapMap: readonly string[],
  { start, end }: Pick<Puzzle, 'start' | 'end'>,
  moves: number,
) {
  const graph = buildGraph(trapMap);
  return {
    ngraph: timed(() => ngraphMoves(graph, trapMap[0]!.length, start, end), moves),
    build: timed(() => buildGraph(trapMap).getLinkCount(), graph.getLinkCount()),
  };
}

const geometricMean = (values: number[]) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export const search: Suite = {
  name: 'search',
  title: 'Far corners with traps',
  async run() {
    const races: Awaited<ReturnType<typeof race>>[] = [];
    // The larger board goes first, so that collecting ngraph's garbage does not slow its timings.
    for (const side of [2000, NGRAPH_SIDE]) {
      for (const [name, puzzle] of Object.entries(farCorners(side))) {
        races.push(await race(`${side}×${side}, ${name}`, puzzle, side === NGRAPH_SIDE));
      }
    }
    const meanOf = (work: string, some: typeof races) => ({
      work: `Geometric mean of ${work}`,
      knightql: geometricMean(some.map(({ knightql }) => knightql)),
      textbook: geometricMean(some.map(({ textbook }) => textbook)),
    });
    // A search from both ends sees at once that one is walled in, which flatters the mean.
    const withPaths = races.filter(({ work }) => !work.includes('walled-in'));
    const mean = meanOf('the six that have a path', withPaths);
    const againstTextbook = ({ work, knightql, textbook }: typeof mean, least: number): Row => ({
      work,
      measured: duration(knightql),
      baseline: 'Textbook BFS',
      baselineMeasured: duration(textbook),
      ...atLeast(least, textbook / knightql),
    });
    return {
      rows: [
        ...races.map((times) => againstTextbook(times, 1)),
        againstTextbook(mean, 10),
        ...races
          .filter(({ ngraph }) => ngraph !== undefined)
          .map(({ work, knightql, ngraph, build }) => ({
            work,
            measured: duration(knightql),
            baseline: `ngraph.path (${duration(build)} to build)`,
            baselineMeasured: duration(ngraph),
            ratio: ngraph / knightql,
          })),
      ],
      charts: {
        'search.svg': barChart({
          title: 'Times as fast as a textbook BFS, between far corners',
          categories: races.map(({ work }) => work),
          series: { KnightQL: races.map(({ knightql, textbook }) => textbook / knightql) },
          label: (ratio) => `${figure(ratio)}×`,
        }),
      },
    };
  },
};
