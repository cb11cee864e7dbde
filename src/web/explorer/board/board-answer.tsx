import type { ReactElement } from 'react';
import { Answer, type Recorded, type ShownAnswer } from '../ui/answer';
import { plural, MAX_DIGITS, shortened } from '../ui/format';
import { describeTerrain } from './describe-terrain';
import { squareInWords } from './model/board';
import { type BoardState, shownEndpoints, shownStops } from './model/state';
import type { BoardData } from './questions';
import type { Answers, PathCheck } from './use-questions';

type PathResult = Recorded & { readonly moves: number };

export function BoardAnswer({ answers }: { readonly answers: Answers }): ReactElement {
  const { main, secondary } = answers;
  // If one request failed, the other has usually failed for the same reason.
  const retry = (): void => {
    main.retry();
    if (secondary.error ?? secondary.isUnasked) secondary.retry();
  };
  const { shown } = main;
  const said = shown && describe(shown.input, shown.data);
  const answer = said && {
    ...said,
    caption: `${said.caption} ${describeTerrain(shown.input)}`,
  };
  return <Answer request={{ ...main, retry }} answer={answer} />;
}

/** `asked` is the state that gave this answer. The board may have changed since. */
function describe(asked: BoardState, data: BoardData): ShownAnswer | undefined {
  const {
    pathCount: count,
    allShortestPaths: list,
    reachableCount: reach,
    distanceMap: map,
  } = data;
  if (data.shortestPath) return fewestMoves(asked, data.shortestPath);
  if (data.shortestRoute) return fewestMoves(asked, data.shortestRoute);
  if (data.checkPath) return progress(asked, data.checkPath);
  if (count) return pathCount(asked, count, count.count);
  if (list) return pathCount(asked, list, list.total);
  if (reach) return within(asked, reach, BigInt(reach.count), asked.maxMoves);
  if (!map) return undefined;
  const reached = map.layers.reduce((sum, layer) => sum + layer, 0);
  return within(asked, map, reached, map.layers.length - 1);
}

function fewestMoves(asked: BoardState, record: PathResult): ShownAnswer {
  return record.moves < 0
    ? {
        headline: 'Unreachable',
        caption: `No ${asked.mode === 'route' ? 'route' : 'path'} leads ${fromTo(asked)}`,
        record,
      }
    : { headline: plural(record.moves, 'move'), caption: fromTo(asked), record };
}

function progress(asked: BoardState, record: PathCheck): ShownAnswer {
  const { firstIllegalMove, firstWastedMove, movesLeft } = record;
  const made = plural(asked.played.length, 'move');
  const said = (headline: string, lead: string): ShownAnswer => ({
    headline,
    caption: `${lead}${fromTo(asked)}`,
    record,
  });
  if (firstIllegalMove !== null) return said(`Move ${firstIllegalMove} is illegal`, 'on the way ');
  const soFar = asked.played.length > 0 ? `after ${made} on the way ` : '';
  if (movesLeft < 0) return said('Out of reach', soFar);
  if (movesLeft === 0)
    return said(`${firstWastedMove === null ? 'Perfect' : 'Arrived'} in ${made}`, '');
  return said(`${plural(movesLeft, 'move')} to go`, soFar);
}

function pathCount(asked: BoardState, record: PathResult, count: string): ShownAnswer {
  if (record.moves < 0) return fewestMoves(asked, record);
  const caption = `of ${plural(record.moves, 'move')} ${fromTo(asked)}`;
  return count.length > MAX_DIGITS.headline
    ? {
        headline: `About ${shortened(count, 'headline')}`,
        caption: `shortest paths ${caption}`,
        record,
      }
    : { headline: plural(BigInt(count), 'shortest path'), caption, record };
}

function within(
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

function fromTo(asked: BoardState): string {
  const { board, start, end } = asked.scene;
  const { length } = shownStops(asked);
  const order = asked.route.inOrder ? ' in order' : '';
  return (
    `from ${squareInWords(board, start)}` +
    (shownEndpoints(asked).includes('end') ? ` to ${squareInWords(board, end)}` : '') +
    (length > 0 || asked.mode === 'route' ? ` by ${plural(length, 'stop')}${order}` : '')
  );
}
