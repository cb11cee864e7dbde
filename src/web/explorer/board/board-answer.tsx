import type { ReactElement } from 'react';
import { Answer } from '../ui/answer';
import { counted } from '../ui/format';
import { boardName, contains, squareName, wholeSize } from './model/board';
import { distanceAt } from './model/descend';
import type { BoardState } from './model/link';
import type { Square } from './model/square';
import type { Answers } from './use-questions';

interface Props {
  readonly state: BoardState;
  /** A count from the server is for this many moves, wherever the slider has gone since. */
  readonly askedMoves: number;
  readonly answers: Answers;
}

export function BoardAnswer({ state, askedMoves, answers }: Props): ReactElement {
  const { scene, mode, maxMoves } = state;
  const { request, shortestPath, distanceMap, reachableCount } = answers;
  const result = shortestPath ?? distanceMap ?? reachableCount;
  const name = (square: Square): string =>
    wholeSize(scene.board)
      ? squareName(scene.board, square)
      : `(${squareName(scene.board, square)})`;

  if (mode === 'reach') {
    const count = reachableCount
      ? BigInt(reachableCount.count)
      : distanceMap?.layers.slice(0, maxMoves + 1).reduce((sum, layer) => sum + layer, 0);
    return (
      <Answer
        request={request}
        answer={
          count === undefined
            ? undefined
            : {
                headline: counted(count, 'square'),
                caption: `within ${counted(reachableCount ? askedMoves : maxMoves, 'move')} of ${name(scene.start)}${reachableCount ? '. Squares are shaded on boards of up to 512 × 512.' : ''}`,
                record: result ?? undefined,
              }
        }
      />
    );
  }
  // The question of a distance map has no end, so the server cannot refuse this one.
  if (distanceMap && !contains(scene.board, scene.end)) {
    return (
      <p role="alert" className="notice bad">
        The end ({name(scene.end)}) is off the {boardName(scene.board)} board.
      </p>
    );
  }
  const moves = distanceMap ? distanceAt(distanceMap.distances, scene.end) : shortestPath?.moves;
  const headline = moves === undefined ? null : moves < 0 ? 'Unreachable' : counted(moves, 'move');
  return (
    <Answer
      request={request}
      answer={
        headline === null
          ? undefined
          : {
              headline,
              caption: `${moves === -1 ? 'No path leads ' : ''}from ${name(scene.start)} to ${name(scene.end)}`,
              record: result ?? undefined,
            }
      }
    />
  );
}
