import type { ReactElement } from 'react';
import { Answer, type Recorded, type ShownAnswer } from '../ui/answer';
import { plural, MAX_DIGITS, formatLongNumber } from '../ui/format';
import { describeTerrain } from './describe-terrain';
import { squareInWords } from './model/board';
import { type BoardState, shownEndpoints, shownStops } from './model/state';
import type { BoardData } from './questions';
import type { Answers, PathCheck } from './use-questions';

type PathResult = Recorded & { readonly moves: number };

export function BoardAnswer({ answers }: { readonly answers: Answers }): ReactElement {
  const { main, secondary } = answers;
  // Retry covers the second request too, since both have usually failed for the same reason.
  const retry = (): void => {
    main.retry();
    if (secondary.error ?? secondary.isUnasked) secondary.retry();
  };
  const { shown } = main;
  const described = shown && describeAnswer(shown.input, shown.data);
  const answer = described && {
    ...described,
    caption: `${described.caption} ${describeTerrain(shown.input)}`,
  };
  return <Answer request={{ ...main, retry }} answer={answer} />;
}

/** `asked` is the state that gave this answer. The board may have changed since. */
function describeAnswer(asked: BoardState, data: BoardData): ShownAnswer | undefined {
  const { pathCount, allShortestPaths: list, reachableCount: reach, distanceMap: map } = data;
  if (data.shortestPath) return describeMoves(asked, data.shortestPath);
  if (data.shortestRoute) return describeMoves(asked, data.shortestRoute);
  if (data.checkPath) return describePractice(asked, data.checkPath);
  if (pathCount) return describeCount(asked, pathCount, pathCount.count);
  if (list) return describeCount(asked, list, list.total);
  if (reach) return describeReach(asked, reach, BigInt(reach.count), asked.maxMoves);
  if (!map) return undefined;
  const reached = map.layers.reduce((sum, layer) => sum + layer, 0);
  return describeReach(asked, map, reached, map.layers.length - 1);
}

function describeMoves(asked: BoardState, record: PathResult): ShownAnswer {
  return record.moves < 0
    ? {
        headline: 'Unreachable',
        caption: `No ${asked.mode === 'route' ? 'route' : 'path'} leads ${formatFromTo(asked)}`,
        record,
      }
    : { headline: plural(record.moves, 'move'), caption: formatFromTo(asked), record };
}

function describePractice(asked: BoardState, record: PathCheck): ShownAnswer {
  const { firstIllegalMove, firstWastedMove, movesLeft } = record;
  const movesMade = plural(asked.played.length, 'move');
  const toAnswer = (headline: string, lead: string): ShownAnswer => ({
    headline,
    caption: `${lead}${formatFromTo(asked)}`,
    record,
  });
  if (firstIllegalMove !== null)
    return toAnswer(`Move ${firstIllegalMove} is illegal`, 'on the way ');
  const soFar = asked.played.length > 0 ? `after ${movesMade} on the way ` : '';
  if (movesLeft < 0) return toAnswer('Out of reach', soFar);
  if (movesLeft === 0)
    return toAnswer(`${firstWastedMove === null ? 'Perfect' : 'Arrived'} in ${movesMade}`, '');
  return toAnswer(`${plural(movesLeft, 'move')} to go`, soFar);
}

function describeCount(asked: BoardState, record: PathResult, count: string): ShownAnswer {
  if (record.moves < 0) return describeMoves(asked, record);
  const caption = `of ${plural(record.moves, 'move')} ${formatFromTo(asked)}`;
  return count.length > MAX_DIGITS.headline
    ? {
        headline: `About ${formatLongNumber(count, 'headline')}`,
        caption: `shortest paths ${caption}`,
        record,
      }
    : { headline: plural(BigInt(count), 'shortest path'), caption, record };
}

function describeReach(
  { scene }: BoardState,
  record: Recorded,
  squares: number | bigint,
  moves: number,
): ShownAnswer {
  return {
    headline: plural(squares, 'square'),
    caption: `within ${plural(moves, 'move')} of ${squareInWords(scene.board, scene.start)}`,
    record,
  };
}

function formatFromTo(asked: BoardState): string {
  const { board, start, end } = asked.scene;
  const { length } = shownStops(asked);
  const order = asked.route.inOrder ? ' in order' : '';
  return (
    `from ${squareInWords(board, start)}` +
    (shownEndpoints(asked).includes('end') ? ` to ${squareInWords(board, end)}` : '') +
    (length > 0 || asked.mode === 'route' ? ` by ${plural(length, 'stop')}${order}` : '')
  );
}
