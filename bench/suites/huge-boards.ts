import { ok, strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import {
  isLegalPath,
  reachableCount,
  shortestPath,
  type Square,
  type Terrain,
} from '../../dist/src/solver/board/index.js';
import { trapsAroundEnds, trapsBetweenEnds } from '../../test/support/oracles/huge-boards.js';
import { duration, megabytes } from '../harness/format.js';
import { interleave, timed } from '../harness/measure.js';
import { type Row, type Suite, within } from '../harness/suite.js';

const ROUNDS = 9;

interface Question {
  readonly terrain: Terrain;
  readonly start: Square;
  readonly end: Square;
}

/**
 * Returns a sampler that times the search. No plain method reaches this far, so it checks instead
 * that the path is legal, and as long as the way back.
 */
function pathSampler({ terrain, start, end }: Question): () => number {
  const path = shortestPath(terrain, start, end);
  ok(path !== null && isLegalPath(terrain, path, end), 'The path is not legal.');
  strictEqual(shortestPath(terrain, end, start)?.moves, path.moves);
  if (terrain.traps !== undefined) {
    const open = shortestPath({ board: terrain.board }, start, end)!;
    ok(!isLegalPath(terrain, open, end), 'The traps are not in the way, so nothing is searched.');
  }
  return timed(() => shortestPath(terrain, start, end)?.moves, path.moves);
}

function farCorners(side: number): Question {
  const terrain = { board: { rows: side, cols: side } };
  return { terrain, start: { row: 0, col: 0 }, end: { row: side - 1, col: side - 1 } };
}

function countSampler(side: number): () => number {
  const { terrain, start } = farCorners(side);
  return timed(() => reachableCount(terrain, start, side), BigInt(side) ** 2n);
}

/** Returns the peak memory of a new process that answers the question and does nothing else. */
function peakMb(question: Question): number {
  const script = `
    import { readFileSync } from 'node:fs';
    import { shortestPath } from './dist/src/solver/board/index.js';
    const { terrain, start, end } = JSON.parse(readFileSync(0, 'utf8'));
    shortestPath(terrain, start, end);
    console.log(String(process.resourceUsage().maxRSS / 1024));`;
  // A shell forks the child, or Linux would report this process's peak as the child's.
  const command = ['-c', '"$0" --input-type=module -e "$1"; exit', process.execPath, script];
  return Number(execFileSync('sh', command, { input: JSON.stringify(question) }));
}

async function compare(
  work: string,
  large: () => number,
  baseline: string,
  small: () => number,
  most: number,
): Promise<Row> {
  const times = await interleave(work, ROUNDS, { large, small });
  return {
    work,
    measured: duration(times.large),
    baseline,
    baselineMeasured: duration(times.small),
    ...within(most, times.large / times.small),
  };
}

export const hugeBoards: Suite = {
  name: 'huge-boards',
  title: 'Huge boards',
  async run() {
    const between = trapsBetweenEnds(1000, 1e9);
    const usedMb = peakMb(between);
    const rows = [
      await compare(
        'A path across 10⁹ a side, no traps',
        pathSampler(farCorners(1e9)),
        '8×8',
        pathSampler(farCorners(8)),
        10,
      ),
      await compare(
        'A count on 10⁹ a side, no traps',
        countSampler(1e9),
        '8×8',
        countSampler(8),
        10,
      ),
      await compare(
        '1,000 traps around ends 10⁹ apart',
        pathSampler(trapsAroundEnds(1000, 1e9)),
        '10³ apart',
        pathSampler(trapsAroundEnds(1000, 1e3)),
        10,
      ),
    ];
    const scattered = await compare(
      '1,000 traps between ends 10⁹ apart',
      pathSampler(between),
      '100 traps',
      pathSampler(trapsBetweenEnds(100, 1e9)),
      20,
    );
    rows.push({
      ...scattered,
      measured: `${scattered.measured}, ${megabytes(usedMb)}`,
      ...within(20, scattered.ratio, { mb: 512, usedMb }),
    });
    return { rows };
  },
};
