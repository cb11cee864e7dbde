import { equal, ok } from 'node:assert';
import { checkPathDefinition } from '../../dist/src/service/kinds/check-path.js';
import { distanceMapDefinition } from '../../dist/src/service/kinds/distance-map.js';
import { distanceTableDefinition } from '../../dist/src/service/kinds/distance-table.js';
import { reachableCountDefinition } from '../../dist/src/service/kinds/reachable-count.js';
import { shortestPathDefinition } from '../../dist/src/service/kinds/shortest-path.js';
import { shortestRouteDefinition } from '../../dist/src/service/kinds/shortest-route.js';
import {
  isTrap,
  movesOf,
  openDistance,
  pathSquares,
  shortestPath,
} from '../../dist/src/solver/board/index.js';
import { randomSquare, seededRandom } from '../../test/support/oracles/boards.js';
import { textbookBfs, textbookRoute } from '../baselines/textbook-bfs.js';
import { duration } from '../harness/format.js';
import { interleave, timed } from '../harness/measure.js';
import { ask, scratchFile, startKnightql } from '../harness/servers.js';
import { atLeast, type Row, type Suite, within } from '../harness/suite.js';
import { farCorners } from './search.js';

const ROUNDS = 7;
const ZEBRA = { leaps: [{ rows: 2, cols: 3 }] };

type Sampler = () => number;

async function race(
  [work, ours]: [string, Sampler],
  [baseline, theirs]: [string, Sampler],
  target: { timesAsFast: number } | { timesAsLong: number },
): Promise<Row> {
  const times = await interleave(work, ROUNDS, { ours, theirs });
  return {
    work,
    measured: duration(times.ours),
    baseline,
    baselineMeasured: duration(times.theirs),
    ...('timesAsFast' in target
      ? atLeast(target.timesAsFast, times.theirs / times.ours)
      : within(target.timesAsLong, times.ours / times.theirs)),
  };
}

function zebraPath(): Promise<Row> {
  const { asMap, start, end } = farCorners(500)['30% traps']!;
  const trapMap = asMap.trapMap!;
  const input = shortestPathDefinition.canonicalize({ trapMap, start, end, piece: ZEBRA });
  const textbook = () => textbookBfs(trapMap, start, end, movesOf(input));
  const moves = textbook();
  ok(moves > 0, 'The zebra has no path.');
  return race(
    [
      'A zebra across 500×500, 30% traps',
      timed(() => shortestPathDefinition.solve(input).moves, moves),
    ],
    ['Textbook BFS', timed(textbook, moves)],
    { timesAsFast: 4 },
  );
}

function zebraCount(): Promise<Row> {
  const random = seededRandom(100);
  const traps = Array.from({ length: 100 }, () => ({
    row: random(1000) - 500,
    col: 1 + random(500),
  }));
  const sampler = (maxMoves: number): Sampler => {
    const args = { board: { infinite: true }, start: { row: 0, col: 0 }, traps, piece: ZEBRA };
    const input = reachableCountDefinition.canonicalize({ ...args, maxMoves });
    return timed(
      () => reachableCountDefinition.solve(input),
      reachableCountDefinition.solve(input),
    );
  };
  return race(
    ["A zebra's count at 10⁹ moves, among 100 traps", sampler(1e9)],
    ['At 10³ moves', sampler(1e3)],
    { timesAsLong: 10 },
  );
}

function bestOrder(): Promise<Row> {
  const [random, board] = [seededRandom(12), { rows: 100, cols: 100 }];
  const start = randomSquare(random, board);
  const stops = Array.from({ length: 12 }, () => randomSquare(random, board));
  const input = shortestRouteDefinition.canonicalize({ board, start, stops });
  const moves = textbookRoute(100, start, stops);
  return race(
    [
      'The best order of 12 stops on 100×100',
      timed(() => shortestRouteDefinition.solve(input).moves, moves),
    ],
    [
      'Textbook BFS for each, then every order with pruning',
      timed(() => textbookRoute(100, start, stops), moves),
    ],
    { timesAsFast: 10 },
  );
}

function checking(): Promise<Row> {
  const { asMap, start, end } = farCorners(1024)['10% traps']!;
  // The path goes to the end and halfway back, so that the search has to cover the board.
  const there = pathSquares(shortestPath(asMap, start, end)!, 0, Infinity);
  const path = [...there, ...there.toReversed().slice(1)].slice(0, 1001);
  const { trapMap } = asMap;
  const input = checkPathDefinition.canonicalize({ trapMap, end, path });
  const map = distanceMapDefinition.canonicalize({ trapMap, start: end });
  const layers = () => distanceMapDefinition.solve(map).layers.length;
  return race(
    [
      'Checking 1,000 moves on 1024×1024, 10% traps',
      timed(() => checkPathDefinition.solve(input).firstWastedMove, there.length),
    ],
    ['One `distanceMap`', timed(layers, layers())],
    { timesAsLong: 2 },
  );
}

function tableAmongTraps(): Promise<Row> {
  const { asMap } = farCorners(500)['30% traps']!;
  const random = seededRandom(20);
  const squares = Array.from({ length: 2000 }, () => randomSquare(random, asMap.board));
  const free = squares.filter((square) => !isTrap(asMap, square));
  const [from, to, { trapMap }] = [free.slice(0, 20), free.slice(20, 1020), asMap];
  const input = distanceTableDefinition.canonicalize({ trapMap, from, to });
  const maps = from.map((start) => distanceMapDefinition.canonicalize({ trapMap, start }));
  const byMaps = () =>
    sum(
      maps.map((map) => {
        const { distances } = distanceMapDefinition.solve(map);
        return to.map(({ row, col }) => distances[row]![col]!);
      }),
    );
  return race(
    [
      'A table of 20 × 1,000 on 500×500, 30% traps',
      timed(() => sum(distanceTableDefinition.solve(input).distances), byMaps()),
    ],
    ['20 of `distanceMap`', timed(byMaps, byMaps())],
    { timesAsLong: 1 },
  );
}

/** Times a distance table from the request to the parsed response, including storing its record. */
async function openTable(): Promise<Row> {
  const random = seededRandom(1000);
  const squares = () =>
    Array.from({ length: 1000 }, () => ({ row: random(2e9) - 1e9, col: random(2e9) - 1e9 }));
  const query = `query ($from: [SquareInput!]!, $to: [SquareInput!]!) {
    distanceTable(board: { infinite: true }, from: $from, to: $to) { distances }
  }`;
  const server = await startKnightql(scratchFile());
  const work = 'A table of 1,000 × 1,000 on the empty infinite board, over HTTP';
  const { ours } = await interleave(work, ROUNDS, {
    async ours() {
      const [from, to] = [squares(), squares()];
      const startedAt = performance.now();
      const data = await ask<{ distanceTable: { distances: number[][] } }>(server, query, {
        from,
        to,
      });
      const elapsed = performance.now() - startedAt;
      equal(
        data.distanceTable.distances[7]![999],
        openDistance({ infinite: true }, from[7]!, to[999]!),
      );
      return elapsed;
    },
  }).finally(() => server.stop());
  return { work, measured: duration(ours), baseline: 'One second', ...within(1, ours / 1000) };
}

function sum(table: number[][]): number {
  return table.reduce((total, row) => row.reduce((a, b) => a + b, total), 0);
}

export const pieces: Suite = {
  name: 'pieces',
  title: 'Pieces, routes and checks',
  run: async () => ({
    rows: [
      await zebraPath(),
      await zebraCount(),
      await bestOrder(),
      await checking(),
      await tableAmongTraps(),
      await openTable(),
    ],
  }),
};
