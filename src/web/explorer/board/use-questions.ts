import type { ErrorLike } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import type { DocumentNode } from 'graphql';
import { useMemo } from 'react';
import { UNCACHED } from '../api/client';
import {
  DistanceMapDocument,
  type DistanceMapQuery,
  ReachableCountDocument,
  type ReachableCountQuery,
  ShortestPathDocument,
  type ShortestPathQuery,
} from './generated';
import { latest } from '../api/latest';
import type { Request } from '../api/request';
import { boardName, hasDistanceMap } from './model/board';
import type { BoardState } from './model/link';
import { terrainVariables } from './model/variables';
import { PATH_PAGE } from './use-path-window';

export interface Answers {
  readonly request: Request;
  readonly operation: { readonly document: DocumentNode; readonly variables: object };
  readonly shortestPath?: ShortestPathQuery['shortestPath'];
  readonly distanceMap?: DistanceMapQuery['distanceMap'];
  readonly reachableCount?: ReachableCountQuery['reachableCount'];
}

/** Asks the one question that the mode needs. The last answer stays up until the next arrives. */
export function useQuestions({ scene, mode, maxMoves }: BoardState): Answers {
  const terrain = useMemo(() => terrainVariables(scene), [scene]);
  const pathVariables = { ...terrain, end: scene.end, limit: PATH_PAGE };
  const countVariables = { ...terrain, maxMoves };
  const asksPath = mode === 'path';
  // One map answers every position of the slider.
  const asksCount = mode === 'reach' && !hasDistanceMap(scene.board);

  const path = useQuery(
    ShortestPathDocument,
    asksPath ? { ...UNCACHED, variables: pathVariables } : skipToken,
  );
  const count = useQuery(
    ReachableCountDocument,
    asksCount ? { ...UNCACHED, variables: countVariables } : skipToken,
  );
  const map = useQuery(
    DistanceMapDocument,
    asksPath || asksCount ? skipToken : { ...UNCACHED, variables: terrain },
  );

  if (asksPath) {
    const operation = { document: ShortestPathDocument, variables: pathVariables };
    return { request: toRequest(path), operation, shortestPath: latest(path)?.shortestPath };
  }
  if (asksCount) {
    const operation = { document: ReachableCountDocument, variables: countVariables };
    return { request: toRequest(count), operation, reachableCount: latest(count)?.reachableCount };
  }
  const operation = { document: DistanceMapDocument, variables: terrain };
  const distanceMap = latest(map)?.distanceMap;
  // The last map is no stand-in for that of a board of another size.
  const { distances = [] } = distanceMap ?? {};
  const fits =
    boardName(scene.board) ===
    boardName({ rows: distances.length, cols: distances[0]?.length ?? 0 });
  return { request: toRequest(map), operation, distanceMap: fits ? distanceMap : undefined };
}

function toRequest(query: { loading: boolean; error?: ErrorLike; refetch(): unknown }): Request {
  return { loading: query.loading, error: query.error, retry: () => void query.refetch() };
}
